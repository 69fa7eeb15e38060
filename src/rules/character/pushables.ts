/** What a character can push, and how much of each is working now. */
import { oneOf } from "../core/one-of";
import { addUp } from "../core/total";
import { DEFENSE_TYPES } from "../powers/defenses";
import { SLOT_CLASSES, type SlotClass } from "../powers/slot-classes";
import type { StoredDefense, StoredMovement, StoredPower } from "../powers/stored";
import { adjustmentTo } from "../state/lasting-effects";
import { type Lock, lockOn } from "../state/push-lock";
import { RUNNING, STR, type Strain } from "../state/push-loss";
import { type Character, type Owned, valuesOf } from "./character";

export function itemStrain(character: Character, item: Owned<StoredPower>, usual: SlotClass, points: number): Strain {
  const { framework, slotClass } = item.system;
  return {
    item: item.id,
    name: item.name,
    framework: character.items.framework.some(({ id }) => id === framework) ? framework : "",
    slotClass: oneOf(SLOT_CLASSES, slotClass, usual),
    points,
  };
}

export function strStrain({ stored }: Character): Strain {
  return { item: STR, name: "", framework: "", slotClass: "other", points: Math.max(0, stored.characteristics.str) };
}

export function runningStrain({ stored }: Character): Strain {
  return { item: RUNNING, name: "", framework: "", slotClass: "movement", points: stored.running };
}

export function metresPerPoint({ mode }: StoredMovement): number {
  return mode === "leaping" || mode === "swimming" ? 2 : 1;
}

export function movementStrain(character: Character, item: Owned<StoredMovement>): Strain {
  return itemStrain(character, item, "movement", Math.ceil(item.system.metres / metresPerPoint(item.system)));
}

export function defenseStrain(character: Character, item: Owned<StoredDefense>): Strain {
  return itemStrain(character, item, "defense", addUp(DEFENSE_TYPES.map((type) => item.system[type])));
}

export function lockOf({ losses, stored, now }: Character, strain: Strain): Lock | null {
  return lockOn(strain, losses, valuesOf(stored).rec, now);
}

/** Its active points as things stand: with this Phase's push, and less what is lost. */
export function workingPoints(character: Character, strain: Strain): number {
  const lock = lockOf(character, strain);
  const { seat, up } = character.footing ?? {};
  // Once the Phase is over, a loss takes the push with it.
  const pushed = lock && !up ? undefined : seat?.pushes.find((push) => push.strain.item === strain.item);
  // STR is adjusted with the other characteristics.
  const adjustment = strain.item === STR ? 0 : adjustmentTo(character.marks, strain.item);
  return Math.max(0, Math.min(strain.points, lock?.usablePoints ?? Infinity) + adjustment) + (pushed?.by ?? 0);
}

/** The most that a movement power or a defense pushes as an easily rebuilt device; null if it is not one. */
export function deviceLimit({ items }: Character, item: string): number | null {
  const power = [...items.movement, ...items.defense].find(({ id }) => id === item)?.system;
  return power?.device ? power.devicePush : null;
}

/** Attacks are pushed in their own dialog. A defense can be pushed only if it runs on END. */
export function pushables(character: Character): Strain[] {
  const { movement, defense } = character.items;
  return [
    strStrain(character),
    runningStrain(character),
    ...movement.map((item) => movementStrain(character, item)),
    ...defense.filter(({ system }) => system.active && system.upkeep > 0).map((item) => defenseStrain(character, item)),
  ].filter(({ points }) => points > 0);
}
