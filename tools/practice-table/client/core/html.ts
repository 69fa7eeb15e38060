type Child = Node | string | false | null | undefined;
type Attribute = string | number | boolean | undefined | ((event: never) => unknown);

/** Builds an element. Strings become text, never markup; `onclick` and the like become listeners. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, Attribute> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value as EventListener);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export const icon = (name: string): HTMLElement => h("i", { class: `fa-solid fa-${name}`, "aria-hidden": "true" });

export function iconButton(name: string, label: string, onclick: (event: MouseEvent) => unknown): HTMLButtonElement {
  return h("button", { type: "button", class: "pt-icon", "aria-label": label, title: label, onclick }, icon(name));
}

export function button(label: string, onclick: (event: MouseEvent) => unknown): HTMLButtonElement {
  return h("button", { type: "button", onclick }, label);
}

/** Replaces an element's children, keeping the keyboard on the control of the same name. */
export function redraw(element: Element, ...children: Child[]): void {
  const nameOf = (control: Element): string => control.ariaLabel ?? control.textContent;
  const focused = element.contains(document.activeElement) && document.activeElement;
  element.replaceChildren(...h("div", {}, ...children).childNodes);
  if (!focused) return;
  const controls = [...element.querySelectorAll<HTMLElement>(focused.localName)];
  controls.find((control) => nameOf(control) === nameOf(focused))?.focus();
}

export function escapeHTML(value: unknown): string {
  const entities: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };
  return String(value).replace(/[&<>"']/g, (character) => entities[character] ?? character);
}

export function parseHTML(html: string): DocumentFragment {
  const template = h("template");
  template.innerHTML = html;
  return template.content;
}

/** Removes scripts and handlers but keeps other markup, so that an unescaped name shows. */
export function cleanHTML(html: string): string {
  const template = h("template");
  template.innerHTML = html;
  for (const element of template.content.querySelectorAll("*")) {
    if (element.matches("script, style, iframe, object, embed, link, meta, base")) element.remove();
    for (const { name, value } of [...element.attributes]) {
      if (name.startsWith("on") || /^\s*javascript:/i.test(value)) element.removeAttribute(name);
    }
  }
  return template.innerHTML;
}

/** Follows the pointer from a press until its release. */
export function followPointer(move: (event: PointerEvent) => void, release?: (event: PointerEvent) => void): void {
  const done = new AbortController();
  const finish = (event: PointerEvent): void => {
    done.abort();
    release?.(event);
  };
  window.addEventListener("pointermove", move, done);
  window.addEventListener("pointerup", finish, done);
  window.addEventListener("pointercancel", finish, done);
}
