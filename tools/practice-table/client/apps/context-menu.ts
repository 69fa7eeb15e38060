/** A right-click menu. It answers only the pointer, since nothing shows that Foundry's answers the keyboard. */
import { h, parseHTML } from "../core/html";
import { i18n } from "../core/i18n";
import { isV14 } from "../core/session";
import { violation } from "../core/strict";

type Condition = boolean | ((target: HTMLElement) => boolean);

/** v13 reads `name`, `condition` and `callback`. v14 reads `label`, `visible` and `onClick`. */
export interface ContextMenuEntry {
  icon?: string;
  name?: string;
  condition?: Condition;
  callback?: (target: HTMLElement) => unknown;
  label?: string;
  visible?: Condition;
  onClick?: (event: MouseEvent, target: HTMLElement) => unknown;
}

let closeOpenMenu: (() => void) | undefined;

function isShown(entry: ContextMenuEntry, target: HTMLElement): boolean {
  const condition = (isV14() ? entry.visible : entry.condition) ?? true;
  return typeof condition === "function" ? condition(target) : condition;
}

function itemFor(entry: ContextMenuEntry, target: HTMLElement): HTMLElement {
  const label = isV14() ? entry.label : entry.name;
  if (!label || !(isV14() ? entry.onClick : entry.callback)) {
    throw violation(`A context menu's entry needs ${isV14() ? "label and onClick" : "name and callback"}.`);
  }
  const onclick = (event: MouseEvent): void => {
    closeOpenMenu?.();
    if (isV14()) entry.onClick?.(event, target);
    else entry.callback?.(target);
  };
  return h("li", { class: "context-item", onclick }, parseHTML(entry.icon ?? ""), i18n.localize(label));
}

function open(items: HTMLElement[], { clientX, clientY }: MouseEvent, parent: HTMLElement): void {
  const menu = parent.appendChild(h("menu", { id: "context-menu" }, ...items));
  menu.style.left = `${Math.min(clientX, innerWidth - menu.offsetWidth)}px`;
  menu.style.top = `${Math.min(clientY, innerHeight - menu.offsetHeight)}px`;

  const listening = new AbortController();
  closeOpenMenu = () => {
    listening.abort();
    menu.remove();
  };
  const dismiss = (event: Event): void => {
    if (menu.contains(event.target as Node)) return;
    if (event instanceof KeyboardEvent && event.key === "Escape") event.stopPropagation();
    closeOpenMenu?.();
  };
  for (const type of ["pointerdown", "keydown"]) {
    window.addEventListener(type, dismiss, { capture: true, signal: listening.signal });
  }
}

/** A menu that is not `fixed` goes inside its target, where a redraw takes it away. */
export function bindContextMenu(root: HTMLElement, selector: string, entries: ContextMenuEntry[], fixed = false): void {
  root.addEventListener("contextmenu", (event) => {
    const target = (event.target as Element).closest<HTMLElement>(selector);
    if (!target) return;
    event.preventDefault();
    closeOpenMenu?.();
    const items = entries.filter((entry) => isShown(entry, target)).map((entry) => itemFor(entry, target));
    if (items.length > 0) open(items, event, fixed ? document.body : target);
  });
}
