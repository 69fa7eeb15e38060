/** A window's frame and its place on the screen. */
import { followPointer, h, icon } from "../core/html";

export interface Position {
  left?: number;
  top?: number;
  width?: number | "auto";
  height?: number | "auto";
}

export interface WindowOptions {
  frame?: boolean;
  title?: string;
  icon?: string;
  resizable?: boolean;
  contentClasses?: string[];
}

function onDrag(handle: HTMLElement, frame: HTMLElement, apply: (from: DOMRect, x: number, y: number) => void): void {
  handle.addEventListener("pointerdown", (press) => {
    if ((press.target as Element).closest("button")) return;
    const from = frame.getBoundingClientRect();
    followPointer(({ clientX, clientY }) => {
      apply(from, clientX - press.clientX, clientY - press.clientY);
    });
  });
}

export function fillFrame(frame: HTMLElement, options: WindowOptions, move: (position: Position) => void): void {
  const close = { type: "button", class: "header-control", "data-action": "close", "aria-label": "Close Window" };
  const header = h(
    "header",
    { class: "window-header" },
    options.icon && h("i", { class: `window-icon ${options.icon}`, "aria-hidden": "true" }),
    h("h1", { class: "window-title" }),
    h("button", close, icon("xmark")),
  );
  frame.append(header, h("section", { class: ["window-content", ...(options.contentClasses ?? [])].join(" ") }));
  onDrag(header, frame, ({ left, top }, x, y) => {
    move({ left: left + x, top: top + y });
  });
  if (!options.resizable) return;
  onDrag(frame.appendChild(h("div", { class: "window-resize-handle" })), frame, ({ width, height }, x, y) => {
    move({ width: Math.max(200, width + x), height: Math.max(100, height + y) });
  });
}

/**
 * Centres a window that names no place, and returns the position that it settled on. A window that grows later is not
 * moved, and scrolls instead.
 */
export function place(frame: HTMLElement, position: Position): Position {
  const size = (length: Position["width"]): string => (typeof length === "number" ? `${length}px` : "");
  Object.assign(frame.style, { width: size(position.width), height: size(position.height), maxHeight: "" });
  const { offsetWidth: width, offsetHeight: height } = frame;
  const within = (value: number, limit: number): number => Math.round(Math.max(0, Math.min(value, limit)));
  const left = within(position.left ?? (innerWidth - width) / 2, innerWidth - width);
  const top = within(position.top ?? (innerHeight - height) / 2, innerHeight - height);
  Object.assign(frame.style, { left: `${left}px`, top: `${top}px`, maxHeight: `calc(100vh - ${top}px)` });
  return { ...position, left, top };
}
