/** A character's attacks as they stand now: their dice, their charges and what a push has cost them. */
import { readEdition } from "../core/ruleset";
import { isNothing } from "../dice/dice";
import { costOf } from "../dice/points";
import { KINDS } from "../powers/kinds";
import { adjustedDice, fullLevel, strAdded, withFreeDcs } from "../powers/level";
import { type Maneuver, STRIKE } from "../powers/maneuvers";
import { type Power, type PowerProblem, readPower } from "../powers/power";
import { usualSlotClass } from "../powers/slot-classes";
import type { StoredAttack } from "../powers/stored";
import { adjustmentTo } from "../state/lasting-effects";
import type { PushLock } from "../state/push-lock";
import type { Pushable } from "../state/push-loss";
import type { Character, Owned } from "./character";
import { lockOf, pushableItem, pushableStr, workingPoints } from "./pushables";
import { bonusDcs } from "./traits";

/**
 * An attack item as a Power, with the character's present STR. With no STR left it takes the full STR, so that a lost
 * punch still shows its dice.
 */
export function powerOf(
  character: Character,
  { id, name, system }: Owned<StoredAttack>,
  { effect }: Maneuver = STRIKE,
): Power | PowerProblem {
  const pushable = pushableStr(character);
  const str = (workingPoints(character, pushable) || pushable.points) / (effect === "moveBy" ? 2 : 1);
  const power = readPower(system, readEdition(character.stored.edition), strAdded(system, Math.ceil(str)));
  const adjustment = adjustmentTo(character.lastingEffects, id);
  if (typeof power === "string") return power;
  const traits = character.items.trait.map((trait) => trait.system);
  const level = { dice: power.own, points: costOf(power.own, KINDS[power.kind].price) };
  const own = adjustment === 0 ? power.own : adjustedDice(power, level, adjustment, 0);
  return withFreeDcs({ ...power, own }, bonusDcs(traits, { name, system }));
}

/** Whether pushing this attack pushes STR, as swinging a club harder does. */
function runsOnStr({ id, system }: Owned<StoredAttack>, power: Power): boolean {
  return id === "" || (system.addsStr && (power.weapon || isNothing(power.own)));
}

export function pushableAttack(character: Character, attack: Owned<StoredAttack>, power: Power): Pushable {
  if (runsOnStr(attack, power)) return pushableStr(character);
  const { activePoints } = fullLevel(power, character.ruleset.edition);
  return pushableItem(character, attack, usualSlotClass(attack.system), activePoints);
}

/**
 * What a push has cost this attack, if anything. STR that is partly back has already weakened the blow, so only its
 * total loss counts.
 */
export function attackLock(character: Character, attack: Owned<StoredAttack>, power: Power): PushLock | null {
  const str = attack.system.addsStr ? lockOf(character, pushableStr(character)) : null;
  if (str?.usablePoints === 0) return str;
  return runsOnStr(attack, power) ? null : lockOf(character, pushableAttack(character, attack, power));
}

export function chargesLeft({ spent }: Character, { id, system }: Owned<StoredAttack>): number | null {
  const used = spent.find(({ item }) => item === id)?.count ?? 0;
  return system.charges > 0 ? Math.max(0, system.charges - used) : null;
}
