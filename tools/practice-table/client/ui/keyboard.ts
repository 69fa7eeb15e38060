import { instances } from "../apps/application";
import { closeHud } from "../canvas/hud";
import { selectAll, target } from "../canvas/map";
import { step } from "../canvas/movement";
import { stage } from "../canvas/stage";
import { pressBoundKey } from "../core/keybindings";
import { reported } from "../core/operations";
import { violation } from "../core/strict";
import { runSlot } from "./hotbar";

const MODIFIERS = ["Shift", "Control", "Alt"];
const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
let held: string[] = [];

export const keyboard = {
  isModifierActive(modifier: string): boolean {
    if (!MODIFIERS.includes(modifier)) throw violation(`The modifier keys are ${MODIFIERS.join(", ")}.`);
    return held.includes(modifier);
  },
};

function dismiss(): void {
  if (closeHud() || document.querySelector(":modal")) return;
  const front = [...instances.values()].findLast(({ hasFrame }) => hasFrame);
  if (front) void front.close();
  else for (const token of stage.controlled) token.release();
}

function onKey(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.altKey) return;
  const control = event.ctrlKey || event.metaKey;
  if (event.key === "Escape" && !control) dismiss();
  // As in Foundry, a form keeps its keys to itself.
  if (document.activeElement?.matches("input, select, textarea, [contenteditable], form button, :modal *")) return;
  const arrow = ARROWS[event.key];
  if (control) {
    if (event.code !== "KeyA") return;
    event.preventDefault();
    selectAll();
  } else if (pressBoundKey(event)) event.preventDefault();
  else if (arrow) step(...arrow);
  else if (event.code === "KeyT" && stage.hovered) target(stage.hovered, event.shiftKey);
  else if (/^\d$/.test(event.key)) runSlot(Number(event.key) || 10);
  else if (event.key === "Delete" || event.key === "Backspace") {
    const ids = [...stage.controlled].map(({ id }) => id);
    reported(stage.scene?.deleteEmbeddedDocuments("Token", ids));
  }
}

export function startKeyboard(): void {
  const note = (event: KeyboardEvent | PointerEvent): void => {
    held = MODIFIERS.filter((modifier) => event.getModifierState(modifier));
  };
  for (const type of ["keydown", "keyup", "pointerdown", "pointerup"] as const)
    window.addEventListener(type, note, true);
  window.addEventListener("keydown", onKey);
}
