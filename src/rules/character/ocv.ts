/** A character's OCV as it stands now, before an attack adds to it. */
import { roundHalfUp } from "../core/rounding";
import { sum, type Term, type Total } from "../core/total";
import { type Character, hasStance, characteristicsOf } from "./character";
import { ROLL_WITH_PUNCH } from "./dcv";
import { levelsInOcv } from "./levels";
import { bestDefensive } from "./maneuver-uses";
import { isAtNoncombatSpeed } from "./movement";

export type AttackRange = "melee" | "ranged" | "mental";

/** The part of an OCV that is the attacker's own, whatever the attack adds. */
export function ownOcvTerms(
  attacker: { ocv: number; levels: number; blind: boolean; noncombat: boolean; aimed: boolean },
  { ranged, mental }: { ranged: boolean; mental: boolean },
): [Term, ...Term[]] {
  const own = attacker.ocv + attacker.levels;
  const blindly = attacker.blind && !mental ? (ranged ? 0 : Math.min(own, roundHalfUp(own / 2))) : own;
  return [
    { label: mental ? "omcv" : "ocv", value: attacker.ocv },
    { label: "levels", value: attacker.levels },
    attacker.noncombat ? { label: "noncombat", value: -own } : { label: "blind", value: blindly - own },
    { label: "set", value: attacker.aimed ? 1 : 0 },
  ];
}

export function currentOcv(character: Character, reach: AttackRange): Total {
  const { ocv, omcv } = characteristicsOf(character.stored);
  const mental = reach === "mental";
  const ranged = reach !== "melee";
  const attacker = {
    ocv: mental ? omcv : ocv,
    levels: reach === "mental" ? 0 : levelsInOcv(character, reach),
    blind: character.statuses.includes("blind"),
    noncombat: !mental && isAtNoncombatSpeed(character),
    aimed: ranged && hasStance(character, "aimed"),
  };
  return sum(...ownOcvTerms(attacker, { ranged, mental }));
}

/** Null unless it is Blocking or Rolling with a Punch. */
export function blockOcv(character: Character): number | null {
  const ocv = characteristicsOf(character.stored).ocv + levelsInOcv(character, "melee");
  if (hasStance(character, "block")) return ocv + (bestDefensive(character, "block")?.system.ocv ?? 0);
  return hasStance(character, "rollWithPunch") ? ocv + ROLL_WITH_PUNCH : null;
}
