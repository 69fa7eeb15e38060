import { type Grid, GRID_TYPES, type Point } from "./grid";

/** A token's shape, in pixels from its top-left corner. */
export interface Footprint {
  width: number;
  height: number;
  centre: Point;
  /** The middles of the cells that it fills. */
  cells: [Point, ...Point[]];
}

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

/** Hex rows interlock and shorten away from the widest, so 2x2 fills three hexes and 3x3 seven. */
function onHexes(grid: Grid, width: number, height: number): Footprint {
  const columns = grid.type >= GRID_TYPES.HEXODDQ;
  const [length, rows] = columns ? [height, width] : [width, height];
  const pixels = (along: number, across: number): Point =>
    columns ? { x: across * grid.sizeX, y: along * grid.sizeY } : { x: along * grid.sizeX, y: across * grid.sizeY };
  const cells = upTo(rows).flatMap((row) => {
    const inset = Math.abs(row - Math.floor((rows - 1) / 2));
    return upTo(length - inset).map((cell) => pixels(inset / 2 + cell + 0.5, 0.75 * row + 0.5));
  }) as Footprint["cells"];
  const mean = (axis: "x" | "y"): number => cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length;
  const box = pixels(length, 0.75 * rows + 0.25);
  return { width: box.x, height: box.y, centre: { x: mean("x"), y: mean("y") }, cells };
}

/** A token that is not a whole number of cells counts as standing in the one under its centre. */
export function footprint(grid: Grid, width: number, height: number): Footprint {
  const whole = [width, height].every((side) => Number.isInteger(side) && side > 0);
  if (whole && grid.isHexagonal) return onHexes(grid, width, height);
  const size = { width: width * grid.sizeX, height: height * grid.sizeY };
  const centre = { x: size.width / 2, y: size.height / 2 };
  if (!whole) return { ...size, centre, cells: [centre] };
  const cells = upTo(height).flatMap((i) =>
    upTo(width).map((j) => ({ x: (j + 0.5) * grid.size, y: (i + 0.5) * grid.size })),
  );
  return { ...size, centre, cells: cells as Footprint["cells"] };
}
