/** A character's attacks as they stand now: their dice, and what a push has cost them. */
import { readEdition } from "../core/ruleset";
import { isNothing } from "../dice/dice";
import { costOf } from "../dice/points";
import { KINDS } from "../powers/attack-kinds";
import { adjustedDice, fullLevel, withFreeDcs } from "../powers/level";
import { type Maneuver, STRIKE } from "../powers/maneuvers";
import type { Power } from "../powers/power";
import { type PowerProblem, readPower } from "../powers/read-power";
import type { StoredAttack } from "../powers/stored";
import { adjustmentTo } from "../state/lasting-effects";
import type { PushLock } from "../state/push-lock";
import type { Pushable } from "../state/push-loss";
import type { Character, Owned } from "./character";
import { characteristicsOf, currentOf, powerState } from "./current";
import { grantsOfKind } from "./owned-grants";
import { type PowerState, powerStateOf } from "./power-states";
import { lockOf, pushableStr } from "./pushables";
import { requiredRoll } from "./required-roll";
import { currentStr } from "./strength";
import { bonusDcs } from "./traits";

/** Bare hands are no item, and have a state all the same. */
export function attackState(character: Character, attack: Owned<StoredAttack>): PowerState {
  return powerState(character, attack.id) ?? powerStateOf(character, { ...attack, type: "attack" }, 0);
}

/** What the modifiers of STR that is bought as a power do for an attack that adds STR. */
function boughtStr(character: Character, power: Power): Pick<Power, "strEnd" | "affectsPhysicalWorld"> {
  const bought = grantsOfKind(currentOf(character).grants, "add").filter(
    ({ stat, from }) => stat === "str" && from.build.powerClass === "characteristic",
  );
  const strEnd = bought.flatMap(({ value, from: { item, build } }) => {
    const factor = build.usage.reducedEnd * build.usage.increasedEnd;
    const withBase = item.type === "power" && item.system.values.includesBase === true;
    return factor === 1 ? [] : { str: value + (withBase ? character.stored.characteristics.str : 0), factor };
  });
  const solid = isNothing(power.own) && bought.some(({ from }) => from.build.usage.affectsPhysicalWorld);
  return { ...(strEnd.length > 0 && { strEnd }), ...(solid && { affectsPhysicalWorld: true }) };
}

/**
 * An attack item as a Power, with the character's present STR. With no STR left it takes the full STR, so that a lost
 * punch still shows its dice.
 */
export function powerOf(
  character: Character,
  attack: Owned<StoredAttack>,
  { effect }: Maneuver = STRIKE,
): Power | PowerProblem {
  const { id, name, system } = attack;
  const { build } = attackState(character, attack);
  const str = (currentStr(character) || pushableStr(character).points) / (effect === "moveBy" ? 2 : 1);
  const power = readPower(system, readEdition(character.stored.edition), Math.ceil(str), build);
  if (typeof power === "string") return power;
  const adjustment = adjustmentTo(character.lastingEffects, id);
  const traits = character.items.trait.map((trait) => trait.system);
  const level = { dice: power.own, points: costOf(power.own, KINDS[power.kind].price) };
  const own = adjustment === 0 ? power.own : adjustedDice(power, level, adjustment, 0);
  const activation = requiredRoll(character, characteristicsOf(character), build) ?? 0;
  const inHand = { ...power, own, activation, ...(power.str > 0 && boughtStr(character, power)) };
  return withFreeDcs(inHand, bonusDcs(traits, { name, system }));
}

/** Whether pushing this attack pushes STR, as swinging a club harder does. */
function runsOnStr({ id, system }: Owned<StoredAttack>, power: Power): boolean {
  return id === "" || (system.addsStr && (power.weapon || isNothing(power.own)));
}

export function pushableAttack(character: Character, attack: Owned<StoredAttack>, power: Power): Pushable {
  if (runsOnStr(attack, power)) return pushableStr(character);
  const { activePoints } = fullLevel(power, character.ruleset.edition);
  return { ...attackState(character, attack).pushable, points: activePoints };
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
