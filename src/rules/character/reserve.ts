/** The reserves of Multipowers. Elemental Controls and pools only group their powers. */
import { addUp } from "../core/total";
import { lastingEffectsOf } from "../state/lasting-effects";
import type { Character } from "./character";
import { currentOf, powerState } from "./current";

/** A Multipower's reserve, as one slot finds it. */
export interface Reserve {
  name: string;
  /** What the other slots that are switched on or kept up leave for this one. */
  left: number;
}

interface ReserveUse {
  id: string;
  name: string;
  reserve: number;
  used: number;
  /** The slots that are switched on or kept up. */
  slots: string[];
  /** They come to more than the reserve, as an edit or the GM's overruling allows. */
  overdrawn: boolean;
}

function slotsInUse(character: Character, framework: string): { id: string; name: string; points: number }[] {
  const kept = lastingEffectsOf(character.lastingEffects, "sustaining");
  return currentOf(character).powers.flatMap(({ item: { id, name, system }, on, build }) => {
    const points = on ? build.price.activePoints : kept.find(({ item }) => item === id)?.points;
    return system.framework === framework && points !== undefined ? { id, name, points } : [];
  });
}

/** Null outside a Multipower. */
export function reserveFor(character: Character, id: string): Reserve | null {
  const slot = powerState(character, id)?.item.system;
  const framework = character.items.framework.find((each) => each.id === slot?.framework);
  if (framework?.system.kind !== "multipower") return null;
  const others = slotsInUse(character, framework.id).filter((other) => other.id !== id);
  return {
    name: framework.name,
    left: Math.max(0, framework.system.reserve - addUp(others.map(({ points }) => points))),
  };
}

/** The reserve that would be overdrawn if this power were switched on. */
export function overdrawnBy(character: Character, id: string): (Reserve & { points: number }) | null {
  const points = powerState(character, id)?.build.price.activePoints ?? 0;
  const reserve = reserveFor(character, id);
  return reserve && points > reserve.left ? { ...reserve, points } : null;
}

/** One for each Multipower. */
export function reservesInUse(character: Character): ReserveUse[] {
  const multipowers = character.items.framework.filter(({ system }) => system.kind === "multipower");
  return multipowers.map(({ id, name, system: { reserve } }) => {
    const slots = slotsInUse(character, id);
    const wanted = addUp(slots.map(({ points }) => points));
    const used = Math.min(reserve, wanted);
    return { id, name, reserve, used, slots: slots.map((slot) => slot.name), overdrawn: wanted > reserve };
  });
}
