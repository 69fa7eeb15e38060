/** What a character can push, and how much of each is working now. */
import { oneOf } from "../core/one-of";
import { addUp } from "../core/total";
import { DEFENSE_TYPES } from "../powers/defenses";
import { SLOT_CLASSES, type SlotClass } from "../powers/slot-classes";
import type { StoredDefense, StoredMovement, StoredPower } from "../powers/stored";
import { adjustmentTo } from "../state/lasting-effects";
import { lockOn, type PushLock } from "../state/push-lock";
import { type Pushable, RUNNING, STR } from "../state/push-loss";
import { type Character, type Owned, characteristicsOf } from "./character";

export function pushableItem(
  character: Character,
  item: Owned<StoredPower>,
  usual: SlotClass,
  points: number,
): Pushable {
  const { framework, slotClass } = item.system;
  return {
    item: item.id,
    name: item.name,
    framework: character.items.framework.some(({ id }) => id === framework) ? framework : "",
    slotClass: oneOf(SLOT_CLASSES, slotClass, usual),
    points,
  };
}

export function pushableStr({ stored }: Character): Pushable {
  return { item: STR, name: "", framework: "", slotClass: "other", points: Math.max(0, stored.characteristics.str) };
}

export function pushableRunning({ stored }: Character): Pushable {
  return { item: RUNNING, name: "", framework: "", slotClass: "movement", points: stored.running };
}

export function metresPerPoint({ mode }: StoredMovement): number {
  return mode === "leaping" || mode === "swimming" ? 2 : 1;
}

export function pushableMovement(character: Character, item: Owned<StoredMovement>): Pushable {
  return pushableItem(character, item, "movement", Math.ceil(item.system.metres / metresPerPoint(item.system)));
}

export function pushableDefense(character: Character, item: Owned<StoredDefense>): Pushable {
  return pushableItem(character, item, "defense", addUp(DEFENSE_TYPES.map((type) => item.system[type])));
}

export function lockOf({ losses, stored, now }: Character, pushable: Pushable): PushLock | null {
  return lockOn(pushable, losses, characteristicsOf(stored).rec, now);
}

/** Its active points as things stand: with this Phase's push, and less what is lost. */
export function workingPoints(character: Character, pushable: Pushable): number {
  const lock = lockOf(character, pushable);
  const { combatantState, up } = character.phaseState ?? {};
  // Once the Phase is over, a loss takes the push with it.
  const pushed = lock && !up ? undefined : combatantState?.pushes.find((push) => push.pushable.item === pushable.item);
  // STR is adjusted with the other characteristics.
  const adjustment = pushable.item === STR ? 0 : adjustmentTo(character.lastingEffects, pushable.item);
  return Math.max(0, Math.min(pushable.points, lock?.usablePoints ?? Infinity) + adjustment) + (pushed?.by ?? 0);
}

/** The most that a movement power or a defense pushes as an easily rebuilt device; null if it is not one. */
export function deviceLimit({ items }: Character, item: string): number | null {
  const power = [...items.movement, ...items.defense].find(({ id }) => id === item)?.system;
  return power?.device ? power.devicePush : null;
}

/** Attacks are pushed in their own dialog. A defense can be pushed only if it runs on END. */
export function pushables(character: Character): Pushable[] {
  const { movement, defense } = character.items;
  return [
    pushableStr(character),
    pushableRunning(character),
    ...movement.map((item) => pushableMovement(character, item)),
    ...defense
      .filter(({ system }) => system.active && system.upkeep > 0)
      .map((item) => pushableDefense(character, item)),
  ].filter(({ points }) => points > 0);
}
