import { DEFAULT_ATTACK } from "../powers/defaults";
import { lastingEffectsOf } from "../state/lasting-effects";
import type { Character } from "./character";
import { overdrawnBy, reserveFor } from "./reserve";

export interface ReserveUse {
  id: string;
  name: string;
  reserve: number;
  used: number;
  /** The slots that are switched on or kept up. */
  slots: string[];
  /** They come to more than the reserve, as an edit or the GM's overruling allows. */
  overdrawn: boolean;
}

/** One for each Multipower. */
export function reservesInUse(character: Character): ReserveUse[] {
  const { attack, defense, movement, framework } = character.items;
  const kept = lastingEffectsOf(character.lastingEffects, "sustaining").map(({ item }) => item);
  const running = [
    ...[...defense, ...movement].filter(({ system }) => system.active),
    ...attack.filter(({ id }) => kept.includes(id)),
  ];
  return framework.flatMap(({ id, name, system: { reserve } }) => {
    // What one more slot would find left.
    const spare = reserveFor(character, { id: "", name: "", img: "", system: { ...DEFAULT_ATTACK, framework: id } });
    if (!spare) return [];
    const slots = running.filter(({ system }) => system.framework === id);
    const overdrawn = slots.some((slot) => overdrawnBy(character, slot.id) !== null);
    return { id, name, reserve, used: reserve - spare.left, slots: slots.map((slot) => slot.name), overdrawn };
  });
}
