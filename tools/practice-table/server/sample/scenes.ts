import { GRID_TYPES } from "../../shared/grid";

export interface Placement {
  actor: string;
  /** Row and column. */
  at: [number, number];
  name?: string;
  /** The actor whose picture it wears as a disguise. */
  looksLike?: string;
  hidden?: boolean;
  /** Half size, on this side of its cell. */
  side?: "left" | "right";
  /** Cells across. `at` is then its top-left cell. */
  size?: number;
}

export interface SampleWall {
  c: number[];
  door?: number;
  ds?: number;
}

export interface SampleScene {
  name: string;
  gridType: number;
  width: number;
  height: number;
  map: string;
  figures: Placement[];
  walls: SampleWall[];
}

function numbered(actor: string, places: Omit<Placement, "actor">[]): Placement[] {
  return places.map((place, index) => ({ ...place, actor, name: `${actor} ${String(index + 1)}` }));
}

const cell = (row: number, column: number): Pick<Placement, "at"> => ({ at: [row, column] });

const pair = (row: number, column: number): Omit<Placement, "actor">[] => [
  { at: [row, column], side: "left" },
  { at: [row, column], side: "right" },
];

const raid: Placement[] = [
  { actor: "Martial Artist", at: [13, 4] },
  { actor: "Blaster", at: [11, 3] },
  { actor: "Gadgeteer", at: [11, 1] },
  { actor: "Brick", at: [10, 8] },
  { actor: "Assassin", at: [11, 0], hidden: true },
  { actor: "Mastermind", at: [7, 5], name: "Bank Clerk", looksLike: "Normal" },
  ...numbered("Agent", [
    ...[2, 3, 4].flatMap((column) => pair(8, column)),
    ...[cell(1, 1), cell(1, 3), cell(2, 7), cell(4, 2), cell(4, 4), cell(5, 6)],
  ]),
  ...numbered("Mook", [cell(10, 5), cell(10, 6), cell(10, 7)]),
  ...numbered("Normal", [cell(6, 1), cell(6, 3), cell(8, 8), cell(12, 6)]),
  ...numbered("Incompetent Normal", [cell(13, 1), cell(13, 7)]),
];

const skirmish: Placement[] = [
  { actor: "Blaster", at: [6, 2] },
  { actor: "Brick", at: [4, 5] },
  ...numbered("Mook", [cell(3, 2), cell(3, 3), cell(3, 4)]),
  ...numbered("Agent", [cell(1, 5)]),
  { actor: "Monster", at: [9, 3], size: 2 },
];

/** Walls from point to point, given as x, y, x, y and so on. They follow the lines of the scene's map. */
const run = (...points: number[]): SampleWall[] =>
  Array.from({ length: points.length / 2 - 1 }, (_, index) => ({ c: points.slice(2 * index, 2 * index + 4) }));

const openDoor = (...c: number[]): SampleWall => ({ c, door: 1, ds: 1 });

const bank = [
  ...run(400, 1268, 7, 1268, 7, 7, 943, 7, 943, 1268, 600, 1268),
  ...run(7, 300, 250, 300),
  ...run(360, 300, 620, 300),
  ...run(710, 300, 943, 300),
  ...run(560, 7, 560, 300),
  openDoor(250, 300, 360, 300),
  openDoor(620, 300, 710, 300),
  openDoor(400, 1268, 600, 1268),
];
const alley = [...run(100, 0, 100, 700, 0, 700), ...run(600, 0, 600, 700, 800, 700)];
const roof = run(10, 10, 790, 10, 790, 1390, 10, 1390, 10, 10);

const small = { width: 800, height: 1400, figures: skirmish };

export const SCENES: SampleScene[] = [
  {
    name: "Bank",
    gridType: GRID_TYPES.HEXODDR,
    width: 950,
    height: 1328,
    map: "maps/bank.svg",
    figures: raid,
    walls: bank,
  },
  { name: "Alley (squares)", gridType: GRID_TYPES.SQUARE, map: "maps/alley.svg", walls: alley, ...small },
  { name: "Roof (gridless)", gridType: GRID_TYPES.GRIDLESS, map: "maps/roof.svg", walls: roof, ...small },
];
