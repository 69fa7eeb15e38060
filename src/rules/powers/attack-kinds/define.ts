import type { Edition } from "../../core/ruleset";
import type { Dice } from "../../dice/dice";
import type { DicePrice } from "../../dice/points";
import type { Condition, Pools } from "../../state/conditions";
import type { LastingEffect } from "../../state/lasting-effects";
import type { AttackRules } from "../attack-rules";
import type { DefenseType } from "../defenses";
import type { Reader } from "../hero-designer";
import type { StoredAttack } from "../stored";
import type { Note } from "../notes";

/** What a Drain or an Aid finds to work on in one figure. */
export interface AdjustmentTarget {
  trait: string;
  label: string;
  cost: number;
  defensive: boolean;
  /** The points that Aids have already added to it. */
  aided: number;
}

/** What a kind of attack may need to know of its target. */
export interface TargetFacts {
  conditions: Condition[];
  ego: number;
  pre: number;
  body: number;
  fullBody: number;
  /** The BODY that Healing has given it within a day. */
  healed: number;
  trait: AdjustmentTarget | null;
}

/** One hit by a power that deals no damage, and what can be done to its target. */
export interface Hit {
  power: AttackRules & { kind: string; sense: string };
  target: TargetFacts;
  dice: Dice;
  /** The faces of each shot that hit, and what they all count. */
  shots: number[][];
  effect: number;
  /** The points of defense that the GM has granted. */
  granted: number;
  /** The target was Surprised out of combat. */
  ambushed: boolean;
  /** The steps of 10 above EGO that its user asked for; null for the best that it reaches. */
  sought: number | null;
  time: { now: number; turnEnds: number };
  /** The start of the lasting effect that it may leave. */
  origin: { id: string; name: string };
  /** What gets past the target's defense, which each shot meets by itself. */
  through(options?: { doubled?: boolean; firstShotOnly?: boolean }): number;
  leave(effect: LastingEffect): void;
  /** Below 0 it takes. */
  give(pool: keyof Pools, amount: number): void;
  note(code: Note["code"], values?: Note["values"]): void;
}

export interface AttackKindDefinition<Key extends string = string> {
  key: Key;
  /** Its XMLIDs. */
  heroDesigner: readonly string[];
  /** Reads what is particular to it from a file. The importer reads its dice and its defense. */
  fromHeroDesigner?: Reader<StoredAttack>;
  /** The name of one of the system's icons. */
  icon: string;
  price: DicePrice;
  /** Where an edition charges less or more than `price`. */
  priceFactor?(edition: Edition): number;
  /** Without this it does. */
  costsEnd?(edition: Edition): boolean;
  /** How the dice are read: as damage, or as an effect that is their total or their BODY. */
  reads: "normal" | "killing" | "total" | "body";
  /** Null where the power's owner chooses. */
  against: DefenseType | null;
  /** Which CVs it is aimed with. What is "given" to the willing or "shown" to all needs no roll; "any" may have no target. */
  targeting: "physical" | "mental" | "given" | "shown" | "any";
  /** The fields of its item that it reads, besides those of every attack. */
  fields?: readonly ("sense" | "affects")[];
  /** It is STR at range: it is kept up, and makes maneuvers. */
  isStr?: boolean;
  /** What a hit does, unless that is damage. */
  onHit?(hit: Hit): void;
}

export function defineAttackKind<const Key extends string>(
  definition: AttackKindDefinition<Key>,
): AttackKindDefinition<Key> {
  return definition;
}

export const BY_FIVE: DicePrice = { die: 5, half: 3, pip: null };
export const BY_TEN: DicePrice = { die: 10, half: 5, pip: null };
