/** How an explosion weakens with distance. */
import { METRES_PER_HEX } from "../core/distance";
import { distance3d, type Point } from "../core/geometry";
import { TOLERANCE } from "../core/rounding";
import type { Edition } from "../core/ruleset";
import { halfDie } from "../dice/count";
import type { Dice } from "../dice/dice";
import { costOf, POINTS_PER_DC } from "../dice/points";
import { KINDS } from "../powers/attack-kinds";
import { fullLevel, lessDcs } from "../powers/level";
import type { Power } from "../powers/power";
import { type Area, isRound } from "./area";

/** The dice that reach a figure. Those of an explosion are the lowest of all that are rolled. */
export interface ReachingDice extends Dice {
  /** How many whole dice are rolled, and how many DCs the highest that is kept has lost. */
  lowestOf?: { rolled: number; worn: number };
}

/** What is left of a face when a die that is worth several DCs has lost some. */
export function wornFace(face: number, worn: number): number {
  return [face, halfDie(face)][worn] ?? 1;
}

/** Whole dice go first, and a part die last. */
function afterLosing(power: Power, dice: Dice, dcs: number): ReachingDice {
  const { price } = KINDS[power.kind];
  const points = dcs * POINTS_PER_DC;
  if (dcs <= 0) return dice;
  if (points > dice.whole * price.die) return lessDcs({ ...power, damageAdvantages: 0 }, dice, dcs);
  const gone = Math.floor(points / price.die + TOLERANCE);
  const worn = Math.floor((points - gone * price.die) / POINTS_PER_DC + TOLERANCE);
  const whole = dice.whole - gone;
  const extra = whole === 0 && dice.extra === "minusOne" ? "none" : dice.extra;
  return { whole, extra, lowestOf: { rolled: dice.whole, worn } };
}

/**
 * It has lost all its DCs at its rim, and its share of them on the way. Edition 5 counts whole hexes, and its rim follows
 * from its full dice, so a Push or holding back leaves its rate alone.
 */
export function diceAt(power: Power, dice: Dice, area: Area, place: Point, edition: Edition): ReachingDice {
  if (area.shape !== "explosion" && !power.explodes) return dice;
  const exact = distance3d(isRound(area) ? area.at : area.from, place);
  if (power.fadesByHex) {
    const hexes = Math.round(exact / METRES_PER_HEX);
    return hexes > 0 ? lessDcs(power, dice, hexes) : dice;
  }
  const metres = edition === 5 ? METRES_PER_HEX * Math.round(exact / METRES_PER_HEX) : Math.round(exact * 10) / 10;
  const points = edition === 5 ? fullLevel(power, edition).points : costOf(dice, KINDS[power.kind].price);
  const dcs = Math.floor(points / POINTS_PER_DC);
  return afterLosing(power, dice, Math.floor((dcs * metres) / area.size + TOLERANCE));
}

/** The faces that count, of those rolled for the whole explosion: the lowest in order, and then any half die's. */
export function facesKept({ whole, extra, lowestOf }: ReachingDice, faces: readonly number[]): number[] {
  if (!lowestOf) return [...faces];
  const kept = faces
    .slice(0, lowestOf.rolled)
    .toSorted((a, b) => a - b)
    .slice(0, whole);
  const worn = kept.map((face, index) => (index === whole - 1 ? wornFace(face, lowestOf.worn) : face));
  return extra === "half" ? [...worn, faces[lowestOf.rolled] ?? 1] : worn;
}

/** The dice that are thrown to get those. */
export function diceRolled({ whole, extra, lowestOf }: ReachingDice): Dice {
  return { whole: lowestOf?.rolled ?? whole, extra };
}
