import type { Attacker, Defender } from "../attack/situation";
import type { SpentCharges } from "../effects/figure";
import { type Tier, TIERS } from "../opponents";
import { type Power, type PowerProblem, readPower } from "../powers/power";
import { lockOn, type Loss, type Slot } from "../push/loss";
import { readEdition } from "../ruleset";
import { oneOf } from "../words";
import { type Characteristics, figureCharacteristics } from "./characteristics";
import { type Condition, CONDITIONS, type Pools } from "./conditions";
import { defenseAgainst } from "./defenses";
import type { StoredCharacter, StoredDefense } from "./stored";

/** An actor at this moment, as plain values. */
export interface Character {
  stored: StoredCharacter;
  defenses: StoredDefense[];
  statuses: string[];
  losses: Loss[];
  spent: SpentCharges[];
  isPC: boolean;
}

export function valuesOf(stored: StoredCharacter): Characteristics {
  return figureCharacteristics(stored.edition, stored.characteristics);
}

export function poolsOf({ stun, body, end }: StoredCharacter): Pools {
  return { stun: stun.value, body: body.value, end: end.value };
}

export function tierOf(stored: StoredCharacter): Tier {
  return oneOf(TIERS, stored.tier, "super");
}

/** STUN decides Knocked Out even where a macro or a module changed it and left the status alone. */
export function conditionsOf({ stored, statuses }: Character): Condition[] {
  return CONDITIONS.filter((each) => statuses.includes(each) || (each === "knockedOut" && stored.stun.value <= 0));
}

export function powerOf({ stored }: Character, slot: Slot): Power | PowerProblem {
  return readPower(slot.attack, readEdition(stored.edition), stored.characteristics.str);
}

export function chargesLeft({ spent }: Character, { id, attack }: Slot): number | null {
  const used = spent.find(({ item }) => item === id)?.count ?? 0;
  return attack.charges > 0 ? Math.max(0, attack.charges - used) : null;
}

export function asAttacker(character: Character, slot: Slot, power: Power, hidden: boolean): Attacker {
  const values = valuesOf(character.stored);
  return {
    ocv: power.mental ? values.omcv : values.ocv,
    end: character.stored.end.value,
    chargesLeft: chargesLeft(character, slot),
    lock: lockOn(slot, character.losses),
    conditions: conditionsOf(character),
    unseen: hidden || character.statuses.includes("invisible"),
  };
}

interface Encounter {
  metres: number;
  inCombat: boolean;
  attackerIsPC: boolean;
}

export function asDefender(character: Character, power: Power, encounter: Encounter): Defender {
  const { stored, defenses } = character;
  const values = valuesOf(stored);
  return {
    tier: tierOf(stored),
    tierKnown: !stored.tierUnclear || !encounter.attackerIsPC,
    dcv: power.mental ? values.dmcv : values.dcv,
    defense: defenseAgainst(power.against, values, defenses),
    pd: defenseAgainst("pd", values, defenses).total,
    con: values.con,
    stun: stored.stun.value,
    body: stored.body.value,
    fullBody: values.body,
    metres: encounter.metres,
    conditions: conditionsOf(character),
    defenseManeuver: stored.defenseManeuver,
    expectingFight: stored.expectingFight || encounter.inCombat,
  };
}
