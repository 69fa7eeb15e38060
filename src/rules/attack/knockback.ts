import { METRES_PER_HEX } from "../core/distance";
import { along, clearance, heading, heightOf, type LineSegment, offsetFrom, type Point } from "../core/geometry";
import { addUp } from "../core/total";
import { type Dice, wholeDice } from "../dice/dice";

export function knockbackDice({
  airborne,
  killing,
  martial,
}: Record<"airborne" | "killing" | "martial", boolean>): number {
  return 2 - Number(airborne) + Number(killing) + Number(martial);
}

/** `resistance` is in inches. */
export function knockback(
  bodyRolled: number,
  resistance: number,
  faces: readonly number[],
): { inches: number; knockedDown: boolean } {
  const inches = bodyRolled - addUp(faces) - resistance;
  return { inches: Math.max(0, inches), knockedDown: inches >= 0 };
}

export function landingDice(inches: number, intoObstacle: boolean): Dice {
  return wholeDice(intoObstacle ? inches : Math.floor(inches / 2));
}

/** A figure's place and size on the map, in metres. */
export interface MapFigure {
  token: string;
  name: string;
  hidden: boolean;
  place: Point;
  radius: number;
}

/** The line down which a figure would be knocked or thrown. */
export interface Course {
  from: Point;
  heading: Point;
  /** How far it can go before a wall; null if there is none. */
  room: number | null;
  /** Nearest first, with how far it goes before it meets them. */
  inPath: (Pick<MapFigure, "token" | "name" | "hidden"> & { metres: number })[];
}

/** More would only make every card bigger. */
const BYSTANDERS_KEPT = 3;

const tidy = (metres: number): number => Math.round(metres * 100) / 100 + 0;

export function courseOf(
  figure: MapFigure,
  direction: Point,
  walls: readonly LineSegment[],
  others: readonly MapFigure[],
): Course {
  const wall = clearance(figure.place, direction, walls);
  const inPath = others
    .filter(({ place, radius }) => Math.abs(heightOf(place) - heightOf(figure.place)) < radius + figure.radius)
    .map(({ place, ...other }) => ({ ...other, ...offsetFrom(figure.place, direction, place) }))
    .filter(
      ({ ahead, aside, radius }) => ahead > figure.radius && ahead < wall && aside < 0.8 * (radius + figure.radius),
    )
    .sort((a, b) => a.ahead - b.ahead)
    .slice(0, BYSTANDERS_KEPT)
    .map(({ token, name, hidden, ahead, radius }) => ({
      token,
      name,
      hidden,
      metres: tidy(Math.max(0, ahead - radius - figure.radius)),
    }));
  return {
    from: figure.place,
    heading: direction,
    room: wall === Infinity ? null : tidy(Math.max(0, wall - figure.radius)),
    inPath,
  };
}

/** Straight away from the blow, or from the attacker where a blast goes off underfoot. */
export function awayFrom(origins: readonly Point[], place: Point): Point {
  const origin = origins.find(({ x, y }) => Math.hypot(x - place.x, y - place.y) > METRES_PER_HEX / 4);
  return heading(origin ?? place, place);
}

/** A figure's knockback or throw: how far it goes, and what stops it. */
export interface ForcedMove {
  cause: "knockback" | "throw";
  /** As rolled or thrown, however soon it was stopped. */
  inches: number;
  from: Point;
  to: Point;
  metres: number;
  stoppedBy: "wall" | "figure" | null;
  /** Those whom it would pass through. */
  inPath: Course["inPath"];
  /** False while knockback is only a preview. */
  made: boolean;
}

/** `into` is the token that the GM has it collide with. */
export function forcedMoveAlong(course: Course, inches: number, into?: string): Omit<ForcedMove, "cause" | "made"> {
  const full = inches * METRES_PER_HEX;
  const open = Math.min(full, course.room ?? Infinity);
  const inPath = course.inPath.filter(({ metres }) => metres < full && metres <= open);
  const struck = inPath.find(({ token }) => token === into);
  const metres = struck?.metres ?? open;
  const stoppedBy = struck ? "figure" : open < full ? "wall" : null;
  return { inches, from: course.from, to: along(course.from, course.heading, metres), metres, stoppedBy, inPath };
}
