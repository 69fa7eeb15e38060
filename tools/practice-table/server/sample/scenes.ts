import { GRID_TYPES } from "../../shared/grid";

export interface Placement {
  actor: string;
  /** Row and column. */
  at: [number, number];
  name?: string;
  hidden?: boolean;
  /** Half size, on this side of its cell. */
  side?: "left" | "right";
}

export interface SampleScene {
  name: string;
  gridType: number;
  width: number;
  height: number;
  map: string;
  figures: Placement[];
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
  { actor: "Mastermind", at: [7, 5], name: "Bank Clerk" },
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
];

const small = { width: 700, height: 900, figures: skirmish };

export const SCENES: SampleScene[] = [
  { name: "Bank", gridType: GRID_TYPES.HEXODDR, width: 950, height: 1328, map: "maps/bank.svg", figures: raid },
  { name: "Alley (squares)", gridType: GRID_TYPES.SQUARE, map: "maps/alley.svg", ...small },
  { name: "Roof (gridless)", gridType: GRID_TYPES.GRIDLESS, map: "maps/roof.svg", ...small },
];
