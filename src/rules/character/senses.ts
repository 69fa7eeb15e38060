/** What a character senses with, and what it is hidden from. */
import type { Character } from "./character";
import { currentOf } from "./current";
import { grantsOfKind } from "./owned-grants";
import type { SenseGroup } from "../powers/sense-groups";

/** How one figure perceives another: with a targeting sense, only by a PER roll with another, or not at all. */
export const PERCEPTIONS = ["clear", "located", "none"] as const;
export type Perception = (typeof PERCEPTIONS)[number];

export interface Sense {
  group: SenseGroup;
  /** It is exact enough to fight by. */
  targeting: boolean;
  /** Walls do not stop it. */
  penetrative: boolean;
  /** It is normal sight, which needs light. */
  needsLight: boolean;
}

/** Touch finds nobody who is not in hand. */
export const NORMAL_SENSES: readonly Sense[] = [
  { group: "sight", targeting: true, penetrative: false, needsLight: true },
  { group: "hearing", targeting: false, penetrative: false, needsLight: false },
  { group: "smell", targeting: false, penetrative: false, needsLight: false },
];

/** The groups that are Flashed. The Blind status takes Sight, whoever set it. */
function lostGroups(character: Character): string[] {
  return [...currentOf(character).senses.flashed, ...(character.statuses.includes("blind") ? ["sight"] : [])];
}

/** Its normal senses and those that it has bought, whether or not they are Flashed. */
export function allSenses(character: Character): Sense[] {
  const bought = grantsOfKind(currentOf(character).grants, "sense");
  return [
    ...NORMAL_SENSES,
    ...bought.map(({ group, targeting, penetrative }) => ({ group, targeting, penetrative, needsLight: false })),
  ];
}

export function workingSenses(character: Character, senses: readonly Sense[] = allSenses(character)): Sense[] {
  const lost = lostGroups(character);
  return senses.filter(({ group }) => !lost.includes(group));
}

export function hasTargetingSense(character: Character): boolean {
  return workingSenses(character).some(({ targeting }) => targeting);
}

export interface Concealment {
  /** The groups that do not perceive it. */
  invisibleTo: SenseGroup[];
  /** A PER roll from close by finds it all the same. */
  fringe: boolean;
}

/** The Invisible status is Invisibility to Sight, with a fringe. An automaton has no mind to sense. */
export function concealmentOf(character: Character): Concealment {
  const byHand = character.statuses.includes("invisible") ? [{ groups: ["sight" as const], fringe: true }] : [];
  const mindless = character.stored.automaton ? [{ groups: ["mental" as const], fringe: true }] : [];
  const all = [...byHand, ...mindless, ...grantsOfKind(currentOf(character).grants, "invisibility")];
  return { invisibleTo: all.flatMap(({ groups }) => groups), fringe: all.every(({ fringe }) => fringe) };
}
