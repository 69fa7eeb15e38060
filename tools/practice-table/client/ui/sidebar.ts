import { trackerHome } from "../apps/combat-tracker";
import { h, icon } from "../core/html";
import { themeAsInterface } from "../core/theme";
import { actorDirectory } from "./actor-directory";
import { chatPanel, detachChat } from "./chat";
import { compendiumPanel, directoryPanel } from "./directories";
import { settingsPanel } from "./settings-form";
import { popOutTracker, trackerOpened } from "./tracker";

const PANELS: [name: string, icon: string, build: () => HTMLElement[]][] = [
  ["Chat", "comments", chatPanel],
  ["Combat", "shield-halved", () => [trackerHome]],
  ["Actors", "user", actorDirectory],
  ["Items", "suitcase", () => directoryPanel("Item")],
  ["Compendium", "book-atlas", compendiumPanel],
  ["Settings", "gear", settingsPanel],
];

/** What a right-click on a tab opens. */
const POPOUTS: Record<string, (() => void) | undefined> = { Chat: detachChat, Combat: popOutTracker };

export function sidebar(): HTMLElement {
  const pages = PANELS.map(([name, picture, build], index) => {
    const id = `pt-${name.toLowerCase()}-panel`;
    const panel = h("section", { id, class: "pt-column", role: "tabpanel", "aria-label": name });
    const tab = h("button", { type: "button", role: "tab", "aria-controls": id }, icon(picture), name);
    tab.onclick = () => {
      open(index);
    };
    tab.oncontextmenu = (event) => {
      event.preventDefault();
      POPOUTS[name]?.();
    };
    tab.onkeydown = (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!step) return;
      event.stopPropagation();
      open((index + step + PANELS.length) % PANELS.length)?.focus();
    };
    // The tracker is in the page from the start, since it renders while its tab is shut.
    if (name === "Combat") panel.append(...build());
    return { tab, panel, build };
  });

  /** A panel is built when it is first opened. */
  function open(chosen: number): HTMLElement | undefined {
    for (const [index, { tab, panel, build }] of pages.entries()) {
      tab.ariaSelected = String(index === chosen);
      tab.tabIndex = index === chosen ? 0 : -1;
      panel.hidden = index !== chosen;
      if (index === chosen && !panel.hasChildNodes()) panel.append(...build());
    }
    if (pages[chosen]?.panel.contains(trackerHome)) trackerOpened();
    return pages[chosen]?.tab;
  }

  open(0);
  const tabs = h("div", { class: "pt-tabs", role: "tablist", "aria-label": "Sidebar" }, ...pages.map(({ tab }) => tab));
  return themeAsInterface(h("aside", { id: "sidebar" }, tabs, ...pages.map(({ panel }) => panel)));
}
