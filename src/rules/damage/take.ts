import { roundHalfUp, TOLERANCE, towardZero } from "../core/rounding";
import type { Edition } from "../core/ruleset";
import { countBody, countTotal } from "../dice/count";
import { type Dice, wholeDice } from "../dice/dice";
import type { Defense } from "../powers/defenses";
import { lessDcs } from "../powers/level";
import { doesBody, type Power } from "../powers/power";
import { type Location, LOCATION_TABLE } from "./locations";
import type { Damage } from "./roll";

/** One hit on one target, with its dice already on the table. */
export interface Blow {
  power: Power;
  dice: Dice;
  faces: readonly number[];
  multiplier: number;
  pulled: boolean;
  doubleStun: boolean;
  location: Location | null;
  /** A Vulnerability's multipliers. */
  vulnerability?: Damage;
  /** What an attacker takes of its own Move By or Move Through. */
  share?: number;
  /** Its target rolled with the punch. */
  rolledWithPunch?: boolean;
}

export type DamageStage =
  | "rolled"
  | "share"
  | "negation"
  | "pulled"
  | "surprised"
  | "vulnerable"
  | "defense"
  | "penetrating"
  | "location"
  | "rolledWithPunch"
  | "reduction"
  | "minimum";

/** The damage as it stands after one stage. */
export interface DamageStep extends Damage {
  stage: DamageStage;
}

/** The STUN and BODY that get through from one blow, with every stage of the working. */
export interface DamageTaken extends Damage {
  steps: DamageStep[];
  /** What the defenses were worth against this blow. */
  stopped: Damage;
  location: Location | null;
}

function pierce(points: number, hardened: number): number {
  return hardened + roundHalfUp((points - hardened) / 2);
}

function stoppedBy(defense: Defense, power: Power, edition: Edition): Damage {
  if (power.nnd) return { stun: 0, body: 0 };
  const total = power.armorPiercing ? pierce(defense.total, defense.hardened) : defense.total;
  const resistant = power.armorPiercing ? pierce(defense.resistant, defense.hardenedResistant) : defense.resistant;
  if (!doesBody(power)) return { stun: total, body: 0 };
  if (power.kind !== "killing") return { stun: total, body: total };
  return { stun: edition === 5 && resistant === 0 ? 0 : total, body: resistant };
}

/** All that matters about how a blow's dice fell. */
export interface DiceCount {
  total: number;
  /** BODY as normal damage counts it: of all the dice, and of those that are a weapon's own. */
  body: number;
  ownBody: number;
}

/** What is left of a blow's dice after Damage Negation, and how many of those, the first, a Pull cannot halve. */
export function diceCounted(
  { power, dice }: Pick<Blow, "power" | "dice">,
  defense: Defense,
): { dice: Dice; own: number } {
  const left = defense.negation > 0 ? lessDcs(power, dice, defense.negation) : dice;
  return {
    dice: left,
    own: power.weapon && power.kind === "normal" && power.own.whole < left.whole ? power.own.whole : 0,
  };
}

type BlowOptions = Omit<Blow, "dice" | "faces">;
type Watcher = (stage: DamageStage, stun: number, body: number) => void;

function asRolled({ power, location, multiplier }: BlowOptions, { total, body }: DiceCount): Damage {
  const killing = power.kind === "killing";
  const stun = killing ? total * (location ? LOCATION_TABLE[location].killingStun : multiplier) : total;
  return { stun, body: doesBody(power) ? (killing ? total : body) : 0 };
}

const scaled = (value: number, factor: number): number => towardZero(value * factor + TOLERANCE);

/**
 * The stages in the order of an attack, as a function of the dice. The odds call it for every way that they can fall,
 * so whatever does not depend on them is worked out once.
 */
export function damageThrough(
  terms: BlowOptions,
  defense: Defense,
  edition: Edition,
): (count: DiceCount, watch?: Watcher) => Damage {
  const { power, pulled, share, doubleStun, vulnerability, rolledWithPunch } = terms;
  const killing = power.kind === "killing";
  const place = terms.location && LOCATION_TABLE[terms.location];
  const stopped = stoppedBy(defense, power, edition);
  const kept = (100 - defense.reduction) / 100;
  const piercesBody = killing && doesBody(power);

  return (count, watch) => {
    let { stun, body } = asRolled(terms, count);
    watch?.("negation", stun, body);
    if (pulled) body = body > 0 ? count.ownBody + towardZero((body - count.ownBody) / 2) : 0;
    watch?.("pulled", stun, body);
    if (share) {
      stun = scaled(stun, share);
      body = scaled(body, share);
    }
    watch?.("share", stun, body);
    if (doubleStun) stun *= 2;
    watch?.("surprised", stun, body);
    stun = scaled(stun, vulnerability?.stun ?? 1);
    body = scaled(body, vulnerability?.body ?? 1);
    watch?.("vulnerable", stun, body);
    stun = Math.max(0, stun - stopped.stun);
    body = Math.max(0, body - stopped.body);
    watch?.("defense", stun, body);
    if (power.penetrating && piercesBody) body = Math.max(body, count.body);
    else if (power.penetrating) stun = Math.max(stun, count.body);
    watch?.("penetrating", stun, body);
    if (place) {
      stun = scaled(stun, killing ? 1 : place.normalStun);
      body = scaled(body, place.body);
    }
    watch?.("location", stun, body);
    if (rolledWithPunch) {
      stun = scaled(stun, 0.5);
      body = scaled(body, 0.5);
    }
    watch?.("rolledWithPunch", stun, body);
    stun = scaled(stun, kept);
    body = scaled(body, kept);
    watch?.("reduction", stun, body);
    stun = Math.max(stun, body);
    watch?.("minimum", stun, body);
    return { stun, body };
  };
}

/** Takes a blow through every stage, keeping those that changed something. */
export function takeDamage(blow: Blow, defense: Defense, edition: Edition): DamageTaken {
  const { faces } = blow;
  const countOf = (dice: Dice, own = 0): DiceCount => ({
    total: countTotal(dice, faces),
    body: countBody(dice, faces),
    ownBody: countBody(wholeDice(own), faces),
  });
  const { dice, own } = diceCounted(blow, defense);
  const steps: DamageStep[] = [{ stage: "rolled", ...asRolled(blow, countOf(blow.dice)) }];
  const taken = damageThrough(
    blow,
    defense,
    edition,
  )(countOf(dice, own), (stage, stun, body) => {
    const last = steps.at(-1);
    if (stage === "defense" || stun !== last?.stun || body !== last.body) steps.push({ stage, stun, body });
  });
  return { ...taken, steps, stopped: stoppedBy(defense, blow.power, edition), location: blow.location };
}
