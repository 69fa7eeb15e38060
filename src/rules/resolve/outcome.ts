import type { Flight } from "../attack/knockback";
import type { Plan } from "../attack/plan";
import type { Figure } from "../attack/situation";
import type { TargetPlan } from "../attack/target-plan";
import type { Damage } from "../damage/roll";
import type { Blow, DamageTaken } from "../damage/take";
import type { Cup } from "../dice/source";
import type { Pools } from "../state/conditions";
import { NO_POOLS } from "../state/figure";
import type { Mark } from "../state/lasting-effects";
import type { CallName, Ruling } from "./card-actions";

/** These would give away a figure's numbers, so only those who may read its sheet see them. */
const SECRET_NOTES = ["armorHolds", "armorFails", "armorMissed", "granted", "drained", "noTrait", "penalty"] as const;
const PLAIN_NOTES = [
  ...(["gripped", "shookOff", "escaped", "stillHeld", "focusKept", "focusDropped", "focusTaken", "carried"] as const),
  ...([
    "letGo",
    "tooHeavy",
    "shots",
    "located",
    "deflected",
    "notDeflected",
    "reflected",
    "rode",
    "notRidden",
  ] as const),
  ...([
    "breakfallMade",
    "breakfallFailed",
    "standMade",
    "standFailed",
    "noKnockback",
    "floorBroke",
    "unscathed",
  ] as const),
  ...([
    "flashed",
    "entangled",
    "entangleWorn",
    "entangleBroken",
    "aided",
    "healed",
    "healedBefore",
    "swayed",
    "awed",
  ] as const),
  ...(["byHand", "drainDoubled", "rolled", "wall", "breached", "outside", "seriesOver", "amended"] as const),
] as const;
export const NOTE_CODES = [...PLAIN_NOTES, ...SECRET_NOTES] as const;

export interface Note {
  code: (typeof NOTE_CODES)[number];
  values: Record<string, string | number>;
}

export function isSecret({ code }: Note): boolean {
  return SECRET_NOTES.some((secret) => secret === code);
}

export interface Hurt {
  /** The last two come of a flight, and are applied with it. */
  cause: "hit" | "floor" | "landing" | "collision";
  blow: Blow;
  damage: DamageTaken;
}

/** What is left on a figure besides damage. */
export interface Aftermath {
  /** The ids of new ones begin with FRESH, which stands for the card. */
  marks: Mark[];
  ends: string[];
  prone: boolean;
}

export const FRESH = "#";

/** Its STUN and BODY are all that the figure takes. */
export interface TargetOutcome extends Damage, Aftermath {
  /** 0 where none was made. */
  roll: number;
  hit: boolean;
  blocked: boolean;
  /** It rolled with the punch. */
  rode: boolean;
  /** A pulled blow that was not held back: the exact number needed, or a wild 18. */
  slip: "exact" | "wild" | null;
  takenOut: boolean;
  hits: number;
  hurts: Hurt[];
  /** The first blow's, or null if no damage was dealt out. */
  damage: DamageTaken | null;
  hardest: number;
  /** BODY that a harmless power does to the frail. */
  injury: number;
  /** What is drained or, below 0, given. */
  sapped: Pools;
  /** What a power that deals no damage rolled. */
  effect: number | null;
  flight: Flight | null;
  breakfallNeeds: number | null;
  notes: Note[];
  /** The calls that are open, and those of them that only the GM may make since a rule bars them. */
  offers: CallName[];
  barred: CallName[];
}

export function blankOutcome(): TargetOutcome {
  return {
    ...{ stun: 0, body: 0, marks: [], ends: [], prone: false, roll: 0, hit: false, blocked: false, rode: false },
    ...{
      slip: null,
      takenOut: false,
      hits: 0,
      hurts: [],
      damage: null,
      hardest: 0,
      injury: 0,
      sapped: { ...NO_POOLS },
    },
    ...{ effect: null, flight: null, breakfallNeeds: null, notes: [], offers: [], barred: [] },
  };
}

/** One figure's line on a card. The targets of all its attacks are numbered from 0, and others get higher ids. */
export interface Row {
  id: number;
  role: "target" | "recoil" | "reflected" | "stray" | "struck";
  /** Which attack of the card it belongs to, and which of that attack's targets it is or came of. */
  attack: number;
  index: number;
  /** For a stray's victim and for someone struck by a flying body. */
  figure: Figure | null;
  plan: Plan;
  aim: TargetPlan;
  result: TargetOutcome;
}

/** A row while it is being worked out. */
export interface Exchange extends Row {
  cup: Cup;
  calls: Ruling[];
  /** What the card leaves on the attacker, and the half Phases that it takes if it is not an attack. */
  own: Aftermath & { halves: number | null };
  /** Starts another row, for someone else whom this one hurts. */
  beget(role: Row["role"], victim?: Ruling["victim"]): Exchange | null;
}

export function called({ calls }: Exchange, name: CallName): Ruling | undefined {
  return calls.find(({ ruling }) => ruling === name);
}

/** The points of defense that the GM has granted this row. */
export function granted(exchange: Exchange): number {
  return called(exchange, "amend")?.amend?.defense ?? 0;
}

/** Opens a call, and says whether it has been made. */
export function offer(exchange: Exchange, name: CallName): boolean {
  exchange.result.offers.push(name);
  return called(exchange, name) !== undefined;
}

export function note({ result }: Exchange, code: Note["code"], values: Note["values"] = {}): void {
  result.notes.push({ code, values });
}

/** Dice of this row's own. */
export function rollFor({ cup, id }: Exchange, purpose: string, count: number): number[] {
  return cup(`${purpose}:${String(id)}`, count);
}

/** Dice that all the targets of an attack share. */
export function rollShared(
  { cup, attack }: Pick<Exchange, "cup" | "attack">,
  purpose: string,
  count: number,
): number[] {
  return cup(attack > 0 ? `${purpose}/${String(attack)}` : purpose, count);
}

export function freshId({ id }: Exchange): string {
  return `${FRESH}${String(id)}`;
}
