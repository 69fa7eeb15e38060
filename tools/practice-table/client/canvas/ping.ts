import type { Point } from "../../shared/grid";
import { h } from "../core/html";
import { board } from "./viewport";

const LIFETIME_MS = 1500;

/** `canvas.ping`. Foundry shows it to everyone on the scene; the table draws it for this client alone. */
export function ping({ x, y }: Point): Promise<boolean> {
  const ring = board.appendChild(h("div", { class: "pt-ping", style: `left: ${x}px; top: ${y}px` }));
  setTimeout(() => {
    ring.remove();
  }, LIFETIME_MS);
  return Promise.resolve(true);
}
