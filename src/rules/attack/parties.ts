/** A character as one side or the other of an attack. */
import {
  type Character,
  conditionsOf,
  expectsFight,
  mayActNow,
  type Owned,
  tierOf,
  unriskedPushes,
  valuesOf,
} from "../character/character";
import { type Defense, defenseAgainst, DEFENSE_TYPES, type DefenseType } from "../character/defenses";
import { levelsInDcv, levelsInOcv } from "../character/levels";
import { halvesLeft, isAtNoncombatSpeed } from "../character/movement";
import type { StoredAttack } from "../character/stored";
import type { Stance } from "../clock/clock";
import { isNothing } from "../dice/dice";
import { fullLevel } from "../powers/level";
import { type Power, type PowerProblem, readPower } from "../powers/power";
import type { Lock } from "../push/lock";
import { type Strain, usualSlotClass } from "../push/loss";
import { defenseStrain, itemStrain, lockOf, strStrain, workingPoints } from "../push/strains";
import { roundHalfUp } from "../rounding";
import { readEdition } from "../ruleset";
import type { Attacker, Defender, Guard } from "./situation";

type Attack = Owned<StoredAttack>;

const DODGE_DCV = 3;
const HAYMAKER = { dcv: -5, dcs: 4 };

function isDoing({ footing }: Character, stance: Stance): boolean {
  return footing?.seat.stance.includes(stance) ?? false;
}

/** With the STR that is working now, unless none is: a lost punch should still show its dice. */
export function powerOf(character: Character, { system }: Attack): Power | PowerProblem {
  const strain = strStrain(character);
  return readPower(system, readEdition(character.stored.edition), workingPoints(character, strain) || strain.points);
}

/** Swinging a club harder strains the arm, not the club. */
function runsOnStr({ system }: Attack, power: Power): boolean {
  return system.addsStr && (power.weapon || isNothing(power.own));
}

export function attackStrain(character: Character, attack: Attack, power: Power): Strain {
  if (runsOnStr(attack, power)) return strStrain(character);
  const { activePoints } = fullLevel(power, character.ruleset.edition);
  return itemStrain(character, attack, usualSlotClass(attack.system), activePoints);
}

/** STR that is partly back has already weakened the blow, so only a total loss locks it. */
export function attackLock(character: Character, attack: Attack, power: Power): Lock | null {
  const str = attack.system.addsStr ? lockOf(character, strStrain(character)) : null;
  if (str?.usablePoints === 0) return str;
  return runsOnStr(attack, power) ? null : lockOf(character, attackStrain(character, attack, power));
}

export function chargesLeft({ spent }: Character, { id, system }: Attack): number | null {
  const used = spent.find(({ item }) => item === id)?.count ?? 0;
  return system.charges > 0 ? Math.max(0, system.charges - used) : null;
}

function timingOf(character: Character): Attacker["timing"] {
  const { footing } = character;
  if (footing && !footing.up) return mayActNow(character) ? "holding" : "notUp";
  const landing = footing?.up === "haymaker" && !footing.attacked;
  return landing || halvesLeft(character) > 0 ? "ready" : "phaseSpent";
}

export function asAttacker(character: Character, attack: Attack, power: Power, hidden: boolean): Attacker {
  const values = valuesOf(character.stored);
  const { footing } = character;
  const strain = attackStrain(character, attack, power);
  return {
    ocv: power.mental ? values.omcv : values.ocv,
    levels: power.mental ? 0 : levelsInOcv(character, power.ranged ? "ranged" : "melee"),
    aimed: power.ranged && isDoing(character, "aimed"),
    braced: isDoing(character, "brace"),
    noncombat: !power.mental && isAtNoncombatSpeed(character),
    addedDcs: footing?.up === "haymaker" ? HAYMAKER.dcs : 0,
    timing: timingOf(character),
    strain,
    standing: lockOf(character, strain)?.grade ?? "none",
    pushes: mayActNow(character) ? unriskedPushes(character) : [],
    end: character.stored.end.value,
    chargesLeft: chargesLeft(character, attack),
    lock: attackLock(character, attack, power),
    conditions: conditionsOf(character),
    unseen: hidden || character.statuses.includes("invisible"),
  };
}

/** A defense that is pushed or partly lost grows or shrinks in proportion. */
export function defenseOf(character: Character, type: DefenseType): Defense {
  const items = character.items.defense.map((item) => {
    const strain = defenseStrain(character, item);
    const share = strain.points > 0 ? workingPoints(character, strain) / strain.points : 1;
    const scaled = { ...item.system };
    for (const each of DEFENSE_TYPES) scaled[each] = roundHalfUp(scaled[each] * share);
    return scaled;
  });
  return defenseAgainst(type, valuesOf(character.stored), items);
}

export function guardOf(character: Character, mental: boolean): Guard {
  const { dcv, dmcv } = valuesOf(character.stored);
  const conditions = conditionsOf(character);
  if (mental) return { dcv: dmcv, levels: 0, maneuvers: [], halvedBy: null, conditions };
  const halving = {
    brace: isDoing(character, "brace"),
    recover: isDoing(character, "recover") && !character.ruleset.house.recovering,
    noncombat: isAtNoncombatSpeed(character),
  };
  return {
    dcv,
    levels: levelsInDcv(character),
    maneuvers: [
      ...(isDoing(character, "dodge") ? [{ label: "dodge", value: DODGE_DCV }] : []),
      ...(isDoing(character, "haymaker") ? [{ label: "haymaker", value: HAYMAKER.dcv }] : []),
    ],
    halvedBy: Object.entries(halving).find(([, applies]) => applies)?.[0] ?? null,
    conditions,
  };
}

export function asDefender(character: Character, power: Power, metres: number, attackerIsPC: boolean): Defender {
  const { stored } = character;
  const values = valuesOf(stored);
  return {
    ...guardOf(character, power.mental),
    tier: tierOf(stored),
    tierKnown: !stored.tierUnclear || !attackerIsPC,
    blockOcv: isDoing(character, "block") ? values.ocv + levelsInOcv(character, "melee") : null,
    defense: defenseOf(character, power.against),
    pd: defenseOf(character, "pd").total,
    con: values.con,
    stun: stored.stun.value,
    body: stored.body.value,
    fullBody: values.body,
    metres,
    defenseManeuver: stored.defenseManeuver,
    expectingFight: expectsFight(character),
  };
}
