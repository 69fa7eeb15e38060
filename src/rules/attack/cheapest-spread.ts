/** The fewest adjacent areas that reach every target of a Spread. */
import { distance, type Point } from "../core/geometry";
import { addUp } from "../core/total";
import { type AreaGrid, areasHolding, bridge, touches, WIDEST_GAP } from "./spread-areas";

/** The exact search triples with each separate knot of targets. Past these, no attack has the dice anyway. */
const MOST_KNOTS = 6;
const MOST_GAP = 14;

const keyOf = ({ x, y }: Point): string => [Math.round(x), Math.round(y)].join();

function knotsOf(areas: readonly Point[], areaGrid: AreaGrid): Point[][] {
  return areas.reduce<Point[][]>((knots, area) => {
    const joined = knots.filter((knot) => knot.some((other) => touches(area, other, areaGrid)));
    return [...knots.filter((knot) => !joined.includes(knot)), [...joined.flat(), area]];
  }, []);
}

/** The spaces in and just around the box that holds these, each with its neighbours. */
function latticeOver(areas: readonly Point[], areaGrid: AreaGrid): { spaces: Point[]; next: number[][] } {
  const inBox = (space: Point): boolean =>
    (["x", "y"] as const).every(
      (axis) =>
        areas.some((area) => area[axis] <= space[axis] + areaGrid.pitch) &&
        areas.some((area) => area[axis] >= space[axis] - areaGrid.pitch),
    );
  const spaces = [...areas];
  const index = new Map(spaces.map((space, place) => [keyOf(space), place]));
  const next: number[][] = [];
  for (const space of spaces) {
    const around = Array.from({ length: 8 }, (_, step) => (step * Math.PI) / 4)
      .map((angle) =>
        areaGrid.centre({
          x: space.x + areaGrid.pitch * Math.cos(angle),
          y: space.y + areaGrid.pitch * Math.sin(angle),
        }),
      )
      .filter((other) => inBox(other) && touches(space, other, areaGrid));
    for (const other of around) if (!index.has(keyOf(other))) index.set(keyOf(other), spaces.push(other) - 1);
    next.push(around.map((other) => index.get(keyOf(other)) ?? 0));
  }
  return { spaces, next };
}

/** Dreyfus and Wagner's search: for every set of knots and every space, the fewest empty spaces that join them there. */
function fewestJoining(areas: readonly Point[], knots: readonly Point[][], areaGrid: AreaGrid): Point[] {
  const { spaces, next } = latticeOver(areas, areaGrid);
  const own = (space: number): number[] => (space < areas.length ? [] : [space]);
  const best: (number[] | undefined)[][] = [];
  for (let set = 1; set < 1 << knots.length; set++) {
    const only = knots.find((_, knot) => set === 1 << knot);
    const trees = spaces.map((space, place) => {
      let tree = only?.includes(space) ? own(place) : undefined;
      for (let part = (set - 1) & set; part > set - part; part = (part - 1) & set) {
        const a = best[part]?.[place];
        const b = best[set - part]?.[place];
        if (a && b && a.length + b.length - own(place).length < (tree?.length ?? Infinity))
          tree = [...new Set([...a, ...b])];
      }
      return tree;
    });
    const waiting = spaces.map((_, place) => place);
    for (const place of waiting) {
      for (const other of next[place] ?? []) {
        const tree = trees[place];
        if (!tree || tree.length + own(other).length >= (trees[other]?.length ?? Infinity)) continue;
        trees[other] = [...new Set([...tree, ...own(other)])];
        waiting.push(other);
      }
    }
    best[set] = trees;
  }
  return (best.at(-1)?.[0] ?? []).flatMap((place) => spaces[place] ?? []);
}

/** `figures` are the spaces that each target stands on. Targets too far apart to join are given back as they are. */
export function cheapestAreas(figures: readonly (readonly Point[])[], areaGrid: AreaGrid): Point[] {
  const remoteness = (space: Point): number =>
    addUp(figures.map((other) => Math.min(...other.map((each) => distance(space, each)))));
  const held = areasHolding(
    figures.flatMap((spaces) => spaces.toSorted((a, b) => remoteness(a) - remoteness(b)).slice(0, 1)),
    areaGrid,
  );
  const straight = bridge(held, areaGrid, WIDEST_GAP) ?? [];
  const knots = knotsOf(held, areaGrid);
  const searchable =
    areaGrid.tiled &&
    knots.length > 2 &&
    knots.length <= MOST_KNOTS &&
    straight.length > 1 &&
    straight.length <= MOST_GAP;
  const fewest = searchable ? fewestJoining(held, knots, areaGrid) : straight;
  // Straight bridges win a tie, since a bent line is up to the GM.
  return [...held, ...(fewest.length < straight.length ? fewest : straight)];
}
