/** Finding room on a map for several figures at once. Everything is in the map's pixels. */
import { distance, isWalledOff, type LineSegment, type Point } from "./geometry";

/** A figure's centre, and how far it is across. */
interface Footprint extends Point {
  across: number;
}

export interface Floor {
  /** From one space's centre to the next. */
  pitch: number;
  /** The centre of the space that a point is in. */
  centre(point: Point): Point;
  contains(point: Point): boolean;
  walls: readonly LineSegment[];
}

/** A step of one pitch in each of these directions reaches every neighbour, on hexes and on squares. */
const STEPS = Array.from({ length: 8 }, (_, index) => ({
  x: Math.cos((index * Math.PI) / 4),
  y: Math.sin((index * Math.PI) / 4),
}));
const MOST_SPACES = 1500;

/** Positions are whole pixels, so neighbours may seem a little nearer than they are. */
const SLACK = 0.95;

/** The spaces that can be walked to from a spot, the nearest first. */
function spacesAround(floor: Floor, spot: Point): Point[] {
  const keyOf = ({ x, y }: Point): string => [Math.round(x), Math.round(y)].join();
  const start = floor.centre(spot);
  const found = new Map([[keyOf(start), start]]);
  for (const from of found.values()) {
    if (found.size >= MOST_SPACES) break;
    for (const step of STEPS) {
      const to = floor.centre({ x: from.x + step.x * floor.pitch, y: from.y + step.y * floor.pitch });
      if (found.has(keyOf(to)) || !floor.contains(to)) continue;
      if (!isWalledOff(from, to, floor.walls)) found.set(keyOf(to), to);
    }
  }
  return [...found.values()]
    .filter((space) => floor.contains(space))
    .sort((a, b) => distance(a, start) - distance(b, start));
}

/** Up to `count` places near a spot, on its side of any wall. `standOn` says where a figure put on a space would be. */
export function freePlaces<Place extends Footprint>(
  floor: Floor,
  spot: Point,
  standing: readonly Footprint[],
  count: number,
  standOn: (space: Point) => Place,
): Place[] {
  const places: Place[] = [];
  for (const space of spacesAround(floor, spot)) {
    if (places.length === count) break;
    const place = standOn(space);
    const overlaps = (other: Footprint): boolean =>
      distance(place, other) < (SLACK * (place.across + other.across)) / 2;
    if (!standing.some(overlaps) && !places.some(overlaps)) places.push(place);
  }
  return places;
}
