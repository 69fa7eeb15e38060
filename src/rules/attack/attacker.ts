/** A character as the maker of an attack. */
import { attackLock, chargesLeft, pushableAttack } from "../character/attacks";
import {
  type Character,
  conditionsOf,
  hasStance,
  mayActNow,
  type Owned,
  unriskedPushes,
  characteristicsOf,
} from "../character/character";
import { accessibleFocus, focusTrouble } from "../character/foci";
import { levelsInOcv } from "../character/levels";
import { fullMove, halvesLeft, isAtNoncombatSpeed } from "../character/movement";
import { lockOf } from "../character/pushables";
import { reserveFor } from "../character/reserve";
import { currentStr } from "../character/strength";
import type { Power } from "../powers/power";
import type { StoredAttack } from "../powers/stored";
import { lastingEffectsOf } from "../state/lasting-effects";
import type { Attacker, TokenRef } from "./situation";

const HAYMAKER_DCS = 4;

function timingOf(character: Character): Attacker["timing"] {
  const { phaseState } = character;
  if (phaseState && !phaseState.up) return mayActNow(character) ? "holding" : "notUp";
  const landing = phaseState?.up === "haymaker" && !phaseState.attacked;
  return landing || halvesLeft(character) > 0 ? "ready" : "phaseSpent";
}

/** The character as the maker of this attack. */
export function asAttacker(
  character: Character,
  attack: Owned<StoredAttack>,
  power: Power,
  tokenRef: TokenRef,
  hidden: boolean,
): Attacker {
  const values = characteristicsOf(character.stored);
  const { phaseState } = character;
  const pushable = pushableAttack(character, attack, power);
  const reserve = reserveFor(character, attack);
  return {
    ...tokenRef,
    ocv: power.mental ? values.omcv : values.ocv,
    levels: power.mental ? 0 : levelsInOcv(character, power.ranged ? "ranged" : "melee"),
    aimed: power.ranged && hasStance(character, "aimed"),
    braced: hasStance(character, "brace"),
    noncombat: !power.mental && isAtNoncombatSpeed(character),
    addedDcs: phaseState?.up === "haymaker" ? HAYMAKER_DCS : 0,
    timing: timingOf(character),
    pushable,
    earlierLoss: lockOf(character, pushable)?.grade ?? "none",
    pushes: mayActNow(character) ? unriskedPushes(character) : [],
    end: character.stored.end.value,
    chargesLeft: chargesLeft(character, attack),
    lock: attackLock(character, attack, power),
    conditions: conditionsOf(character),
    unseen: hidden || character.statuses.includes("invisible"),
    item: attack.id,
    itemName: attack.name,
    str: currentStr(character),
    speed: fullMove(character),
    halves: halvesLeft(character),
    attacked: phaseState?.attacked ?? false,
    blind: character.statuses.includes("blind"),
    entangled: lastingEffectsOf(character.lastingEffects, "entangled").length > 0,
    held: lastingEffectsOf(character.lastingEffects, "held").length > 0,
    focus: accessibleFocus(character, attack),
    focusTrouble: focusTrouble(character, attack),
    reserve: reserve && { ...reserve, fixed: attack.system.fixed },
    kept: lastingEffectsOf(character.lastingEffects, "sustaining").find(({ item }) => item === attack.id) ?? null,
  };
}
