import { addUp } from "../core/total";
import type { StoredPower } from "../powers/stored";
import { lastingEffectsOf } from "../state/lasting-effects";
import type { Character, Owned } from "./character";
import { pushableDefense, pushableMovement } from "./pushables";

/** A Multipower's reserve, as one slot finds it. */
export interface Reserve {
  name: string;
  /** What the other slots that are switched on or kept up leave for this one. */
  left: number;
}

function slotsInUse(character: Character): { item: Owned<StoredPower>; points: number }[] {
  const { attack, defense, movement } = character.items;
  return [
    ...defense
      .filter(({ system }) => system.active)
      .map((item) => ({ item, points: item.system.points || pushableDefense(character, item).points })),
    ...movement
      .filter(({ system }) => system.active)
      .map((item) => ({ item, points: item.system.points || pushableMovement(character, item).points })),
    ...lastingEffectsOf(character.lastingEffects, "sustaining").flatMap(({ item: id, points }) =>
      attack.filter((item) => item.id === id).map((item) => ({ item, points })),
    ),
  ];
}

/** Null outside a Multipower: Elemental Controls and pools only group their powers. */
export function reserveFor(character: Character, { id, system }: Owned<StoredPower>): Reserve | null {
  const framework = character.items.framework.find((each) => each.id === system.framework);
  if (framework?.system.kind !== "multipower") return null;
  const others = slotsInUse(character).filter(({ item }) => item.id !== id && item.system.framework === framework.id);
  return {
    name: framework.name,
    left: Math.max(0, framework.system.reserve - addUp(others.map(({ points }) => points))),
  };
}

/** The reserve that would be overdrawn if this defense or movement power were switched on. */
export function overdrawnBy(character: Character, id: string): (Reserve & { points: number }) | null {
  const switchOn = <Item extends Owned<StoredPower & { active: boolean }>>(items: Item[]): Item[] =>
    items.map((item) => (item.id === id ? { ...item, system: { ...item.system, active: true } } : item));
  const { items } = character;
  const slot = slotsInUse({
    ...character,
    items: { ...items, defense: switchOn(items.defense), movement: switchOn(items.movement) },
  }).find(({ item }) => item.id === id);
  const reserve = slot && reserveFor(character, slot.item);
  return reserve && slot.points > reserve.left ? { ...reserve, points: slot.points } : null;
}
