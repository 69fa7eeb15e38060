/** As in Foundry, windows take their theme from `body`, and the sidebar and its popouts have one of their own. */

type Theme = "light" | "dark";

/** Each is also the name of a query parameter. */
type Setting = "theme" | "interface";

const INTERFACE = "data-interface";

/** Until it is chosen, the interface's is the same as the windows'. */
function themeOf(setting: Setting): Theme {
  const chosen = sessionStorage.getItem(setting) ?? new URLSearchParams(location.search).get(setting);
  if (chosen === "light" || chosen === "dark") return chosen;
  return setting === "interface" ? themeOf("theme") : "dark";
}

function paint(element: Element, theme: Theme): void {
  element.classList.remove("theme-light", "theme-dark");
  element.classList.add(`theme-${theme}`);
}

export function themeAsInterface(element: HTMLElement): HTMLElement {
  element.toggleAttribute(INTERFACE, true);
  element.classList.add("themed");
  paint(element, themeOf("interface"));
  return element;
}

export function applyThemes(): void {
  paint(document.body, themeOf("theme"));
  for (const element of document.querySelectorAll(`[${INTERFACE}]`)) paint(element, themeOf("interface"));
}

export function switchTheme(setting: Setting): void {
  sessionStorage.setItem(setting, themeOf(setting) === "dark" ? "light" : "dark");
  applyThemes();
}
