/** The fewest adjacent areas that reach every target of a Spread. */
import { distance, type Point } from "../core/geometry";
import { addUp } from "../core/total";
import { type SpreadGrid, hexesHolding, bridge, touches, WIDEST_GAP } from "./spread-hexes";

/** The exact search triples with each separate cluster of targets. Past these, no attack has the dice anyway. */
const MOST_CLUSTERS = 6;
const MOST_GAP = 14;

const keyOf = ({ x, y }: Point): string => [Math.round(x), Math.round(y)].join();

function clustersOf(areas: readonly Point[], spreadGrid: SpreadGrid): Point[][] {
  return areas.reduce<Point[][]>((clusters, area) => {
    const joined = clusters.filter((cluster) => cluster.some((other) => touches(area, other, spreadGrid)));
    return [...clusters.filter((cluster) => !joined.includes(cluster)), [...joined.flat(), area]];
  }, []);
}

/** The spaces in and just around the box that holds these, each with its neighbours. */
function latticeOver(areas: readonly Point[], spreadGrid: SpreadGrid): { spaces: Point[]; next: number[][] } {
  const inBox = (space: Point): boolean =>
    (["x", "y"] as const).every(
      (axis) =>
        areas.some((area) => area[axis] <= space[axis] + spreadGrid.pitch) &&
        areas.some((area) => area[axis] >= space[axis] - spreadGrid.pitch),
    );
  const spaces = [...areas];
  const index = new Map(spaces.map((space, place) => [keyOf(space), place]));
  const next: number[][] = [];
  for (const space of spaces) {
    const around = Array.from({ length: 8 }, (_, step) => (step * Math.PI) / 4)
      .map((angle) =>
        spreadGrid.centre({
          x: space.x + spreadGrid.pitch * Math.cos(angle),
          y: space.y + spreadGrid.pitch * Math.sin(angle),
        }),
      )
      .filter((other) => inBox(other) && touches(space, other, spreadGrid));
    for (const other of around) if (!index.has(keyOf(other))) index.set(keyOf(other), spaces.push(other) - 1);
    next.push(around.map((other) => index.get(keyOf(other)) ?? 0));
  }
  return { spaces, next };
}

/** Dreyfus and Wagner's search: for every set of clusters and every space, the fewest empty spaces that join them there. */
function fewestJoining(areas: readonly Point[], clusters: readonly Point[][], spreadGrid: SpreadGrid): Point[] {
  const { spaces, next } = latticeOver(areas, spreadGrid);
  const own = (space: number): number[] => (space < areas.length ? [] : [space]);
  const best: (number[] | undefined)[][] = [];
  for (let set = 1; set < 1 << clusters.length; set++) {
    const only = clusters.find((_, cluster) => set === 1 << cluster);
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
export function cheapestHexes(figures: readonly (readonly Point[])[], spreadGrid: SpreadGrid): Point[] {
  const remoteness = (space: Point): number =>
    addUp(figures.map((other) => Math.min(...other.map((each) => distance(space, each)))));
  const held = hexesHolding(
    figures.flatMap((spaces) => spaces.toSorted((a, b) => remoteness(a) - remoteness(b)).slice(0, 1)),
    spreadGrid,
  );
  const straight = bridge(held, spreadGrid, WIDEST_GAP) ?? [];
  const clusters = clustersOf(held, spreadGrid);
  const searchable =
    spreadGrid.tiled &&
    clusters.length > 2 &&
    clusters.length <= MOST_CLUSTERS &&
    straight.length > 1 &&
    straight.length <= MOST_GAP;
  const fewest = searchable ? fewestJoining(held, clusters, spreadGrid) : straight;
  // Straight bridges win a tie, since a bent line is up to the GM.
  return [...held, ...(fewest.length < straight.length ? fewest : straight)];
}
