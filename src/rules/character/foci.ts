import type { StoredPower } from "../powers/stored";
import { lastingEffectsOf } from "../state/lasting-effects";
import type { Character, Owned } from "./character";

export interface Focus {
  name: string;
  accessible: boolean;
}

export const FOCUS_TROUBLES = ["focusLost", "focusHeld"] as const;

/** Powers whose foci have one name are lost together. */
function focusOf({ items }: Character, { name, system }: Owned<StoredPower>): Focus | null {
  if (system.focus !== "accessible" && system.focus !== "inaccessible") return null;
  const framework = items.framework.find(({ id }) => id === system.framework);
  return { name: system.focusName.trim() || (framework?.name ?? name), accessible: system.focus === "accessible" };
}

/** Blank for a power that cannot be taken away. */
export function accessibleFocus(character: Character, item: Owned<StoredPower>): string {
  const focus = focusOf(character, item);
  return focus?.accessible ? focus.name : "";
}

function isLost({ lastingEffects }: Character, { name }: Focus): boolean {
  return lastingEffectsOf(lastingEffects, "focusLost").some(({ focus }) => focus === name);
}

/** What anyone who looks at the figure sees it carrying. */
export function fociOf(character: Character): Focus[] {
  const { attack, defense, movement } = character.items;
  const all = [...attack, ...defense, ...movement].flatMap((item) => focusOf(character, item) ?? []);
  return [...new Set(all.map(({ name }) => name))]
    .map((name) => ({ name, accessible: all.some((focus) => focus.name === name && focus.accessible) }))
    .filter((focus) => !isLost(character, focus));
}

/** Why a power's focus cannot be used now, if it cannot. */
export function focusTrouble(character: Character, item: Owned<StoredPower>): (typeof FOCUS_TROUBLES)[number] | null {
  const focus = focusOf(character, item);
  if (!focus) return null;
  if (isLost(character, focus)) return "focusLost";
  return focus.accessible && lastingEffectsOf(character.lastingEffects, "held").some(({ style }) => style !== "carry")
    ? "focusHeld"
    : null;
}
