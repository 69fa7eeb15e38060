/** The PER roll that finds someone whom no targeting sense perceives, and Danger Sense. */
import type { Character } from "../character/character";
import { checkNeeds, PERCEPTION, perceptionBonus } from "../character/checks";
import { currentOf } from "../character/current";
import { grantsOfKind } from "../character/owned-grants";
import { METRES_PER_HEX } from "../core/distance";
import type { SenseGroup } from "../powers/sense-groups";
import { type Observer, sensesReaching, spotAsSubject, type Subject, type Surroundings } from "./perceives";

const SMELL = -5;
const FRINGE_METRES = METRES_PER_HEX;

/** One way to find a figure, and what it adds to the PER roll. */
export interface Trace {
  sense: SenseGroup;
  modifier: number;
  fringe: boolean;
}

/**
 * Each way that there is, the most telling first. There is none through a wall. The subject's `modifier` is for its
 * size and its range.
 */
export function tracesOf(
  character: Character,
  observer: Observer,
  subject: Subject & { metres: number; modifier: number },
  surroundings: Surroundings,
): Trace[] {
  if (surroundings.walledOff) return [];
  const trace = (sense: SenseGroup, fringe: boolean): Trace => ({
    sense,
    fringe,
    modifier: perceptionBonus(character, sense) + subject.modifier + (sense === "smell" ? SMELL : 0),
  });
  const isNear = subject.fringe && subject.metres <= FRINGE_METRES;
  const atFringe = isNear ? sensesReaching(observer, spotAsSubject(subject.place), surroundings) : [];
  const others = sensesReaching(observer, subject, surroundings);
  return [
    ...atFringe.filter(({ targeting }) => targeting).map(({ group }) => trace(group, true)),
    ...others.map(({ group }) => trace(group, false)).sort((a, b) => b.modifier - a.modifier),
  ];
}

/** What a figure's Danger Sense needs, and whether it works out of combat too. */
export interface DangerSense {
  needs: number;
  outOfCombat: boolean;
}

/** Its best, if it has any. */
export function dangerSenseOf(character: Character): DangerSense | undefined {
  const grants = grantsOfKind(currentOf(character).grants, "dangerSense");
  if (grants.length === 0) return undefined;
  const perception = checkNeeds(character, PERCEPTION, "instant")?.value ?? 0;
  return {
    needs: perception + Math.max(...grants.map(({ bonus }) => bonus)),
    outOfCombat: grants.some(({ outOfCombat }) => outOfCombat),
  };
}
