import type { Move } from "../core/moves";
import { oneOf } from "../core/one-of";
import type { Ruleset } from "../core/ruleset";
import type { Term } from "../core/total";
import type { StoredItems } from "../powers/stored";
import type { CombatantState, LevelAllocation, Stance, Stop } from "../state/clock";
import { type Condition, incapacity, type Pools } from "../state/conditions";
import { conditionsIn, type SpentCharges } from "../state/figure";
import type { LastingEffect } from "../state/lasting-effects";
import type { Loss, Pushed } from "../state/push-loss";
import type { StoredCharacter } from "./stored";
import { type Tier, TIERS } from "./tiers";

/** An item of a character's, with its stored data. */
export interface Owned<Stored> {
  id: string;
  name: string;
  img: string;
  system: Stored;
}

/** A character's items by type. */
export type Items = { [Type in keyof StoredItems]: Owned<StoredItems[Type]>[] };

/** Where a figure is on the speed chart, and what it has done with its Phase. */
export interface PhaseState {
  combatantState: CombatantState;
  /** The kind of stop that it is up for, if it is up. */
  up: Stop["kind"] | null;
  /** Since its latest Phase began, with the charges on its cards. */
  metresMoved: number;
  /** Those of them that its token was moved by hand. The rest are a charge's. */
  moves?: Move[];
  attacked: boolean;
  /** How many of this Phase's pushes an attack card has rolled the risk for. */
  risked: number;
  /** Half Phases spent on PER and skill rolls, Escapes and the like. */
  halvesOnRolls: number;
  /** What the maneuvers on its cards do to its DCV until its next Phase. */
  maneuvers: Term[];
  multiple: boolean;
  /** Where its attack has moved its levels. */
  levels?: LevelAllocation[];
}

/** An actor at this moment, as plain values. */
export interface Character {
  /** With Active Effects worked in. `currentOf` adds its powers, Drains and Aids. */
  stored: StoredCharacter;
  /** Only those that count now. */
  lastingEffects: LastingEffect[];
  items: Items;
  statuses: string[];
  losses: Loss[];
  spent: SpentCharges[];
  isPC: boolean;
  /** Null off the speed chart. */
  phaseState: PhaseState | null;
  ruleset: Ruleset;
  /** World time, in seconds. */
  now: number;
}

export function poolsOf({ stun, body, end }: StoredCharacter): Pools {
  return { stun: stun.value, body: body.value, end: end.value };
}

export function tierOf(stored: StoredCharacter): Tier {
  return oneOf(TIERS, stored.tier, "super");
}

export function conditionsOf({ stored, statuses }: Character): Condition[] {
  return conditionsIn({ statuses, pools: poolsOf(stored) });
}

export function expectsFight({ stored, phaseState }: Character): boolean {
  return stored.expectingFight || phaseState !== null;
}

export function unriskedPushes({ phaseState }: Character, combatantState = phaseState?.combatantState): Pushed[] {
  return combatantState?.pushes.slice(Math.max(combatantState.risked, phaseState?.risked ?? 0)) ?? [];
}

/** Holding an action that no attack has used, or whose attack has been undone. */
function isHolding({ phaseState }: Character): boolean {
  if (!phaseState || phaseState.attacked) return false;
  const { hold, usedHold } = phaseState.combatantState;
  return hold !== null || usedHold !== null;
}

/** Up, or holding an action. */
export function mayActNow(character: Character): boolean {
  return Boolean(character.phaseState?.up) || isHolding(character);
}

export function martialManeuvers({ items }: Character): string[] {
  return [...items.maneuver, ...items.attack.filter(({ system }) => system.martial)].map(({ name }) => name);
}

export function isMartialArtist(character: Character): boolean {
  const { martialArtist } = character.stored;
  return martialArtist === "yes" || (martialArtist !== "no" && martialManeuvers(character).length > 0);
}

/** Being Stunned or felled ends a stance. It stays on the clock, so that undoing the blow gives it back. */
export function hasStance(character: Character, stance: Stance): boolean {
  const taken = character.phaseState?.combatantState.stance.includes(stance) ?? false;
  return taken && !incapacity(conditionsOf(character));
}

/** Held, carried or entangled: it goes nowhere by itself. */
export function isPinned({ lastingEffects }: Character): boolean {
  return lastingEffects.some(({ kind }) => kind === "held" || kind === "entangled");
}
