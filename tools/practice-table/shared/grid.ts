import { defineHex, distance, type Hex, Orientation, pointToCube } from "honeycomb-grid";

export const GRID_TYPES = { GRIDLESS: 0, SQUARE: 1, HEXODDR: 2, HEXEVENR: 3, HEXODDQ: 4, HEXEVENQ: 5 };

export interface Point {
  x: number;
  y: number;
}

/** Row and column. */
export interface Offset {
  i: number;
  j: number;
}

type Coordinates = Point | Offset;

export interface GridData {
  type: number;
  size: number;
  distance: number;
  units: string;
}

/** A scene's geometry. On a gridless scene every pixel is a cell. */
export class Grid implements GridData {
  readonly type: number;
  readonly size: number;
  readonly distance: number;
  readonly units: string;
  readonly sizeX: number;
  readonly sizeY: number;
  readonly isGridless: boolean;
  readonly isSquare: boolean;
  readonly isHexagonal: boolean;
  readonly #Hex: typeof Hex;

  constructor({ type, size, distance, units }: GridData) {
    this.type = type;
    this.size = size;
    this.distance = distance;
    this.units = units;
    this.isGridless = type === GRID_TYPES.GRIDLESS;
    this.isSquare = type === GRID_TYPES.SQUARE;
    this.isHexagonal = type >= GRID_TYPES.HEXODDR;
    const columns = type >= GRID_TYPES.HEXODDQ;
    const radius = size / Math.sqrt(3);
    this.sizeX = columns ? 2 * radius : size;
    this.sizeY = this.isHexagonal && !columns ? 2 * radius : size;
    this.#Hex = defineHex({
      dimensions: radius,
      orientation: columns ? Orientation.FLAT : Orientation.POINTY,
      offset: type % 2 === 0 ? -1 : 1,
      origin: "topLeft",
    });
  }

  #hex({ i, j }: Offset): Hex {
    return new this.#Hex({ row: i, col: j });
  }

  getOffset(at: Coordinates): Offset {
    if ("i" in at) return { i: at.i, j: at.j };
    if (!Number.isFinite(at.x + at.y)) throw new Error("Grid coordinates must be {x, y} or {i, j}.");
    const cell = this.isGridless ? 1 : this.size;
    if (!this.isHexagonal) return { i: Math.floor(at.y / cell), j: Math.floor(at.x / cell) };
    const { row, col } = new this.#Hex(pointToCube(this.#Hex.settings, at));
    return { i: row + 0, j: col + 0 }; // Adding zero turns -0 into 0.
  }

  getCenterPoint(at: Coordinates): Point {
    if (this.isGridless) return "i" in at ? { x: at.j, y: at.i } : { x: at.x, y: at.y };
    const offset = this.getOffset(at);
    const { x, y } = this.isHexagonal
      ? this.#hex(offset)
      : { x: (offset.j + 0.5) * this.size, y: (offset.i + 0.5) * this.size };
    return { x, y };
  }

  getTopLeftPoint(at: Coordinates): Point {
    const { x, y } = this.getCenterPoint(at);
    return this.isGridless ? { x, y } : { x: x - this.sizeX / 2, y: y - this.sizeY / 2 };
  }

  getVertices(at: Coordinates): Point[] {
    if (this.isGridless) return [];
    if (this.isHexagonal) return this.#hex(this.getOffset(at)).corners;
    const { x, y } = this.getTopLeftPoint(at);
    return [0, 1, 2, 3].map((n) => ({ x: n === 1 || n === 2 ? x + this.size : x, y: n > 1 ? y + this.size : y }));
  }

  #spaces(from: Coordinates, to: Coordinates): number {
    if (this.isGridless) return 0;
    const a = this.getOffset(from);
    const b = this.getOffset(to);
    if (this.isSquare) return Math.max(Math.abs(a.i - b.i), Math.abs(a.j - b.j));
    return distance(this.#Hex.settings, this.#hex(a), this.#hex(b));
  }

  /** Points are measured as they are, not from their cells' centres, so a distance need not be a whole number of cells. */
  #cells(from: Coordinates, to: Coordinates): number {
    const point = (at: Coordinates): Point => ("i" in at ? this.getCenterPoint(at) : at);
    const a = point(from);
    const b = point(to);
    const dx = Math.abs(a.x - b.x) / this.size;
    const dy = Math.abs(a.y - b.y) / this.size;
    if (this.isGridless) return Math.hypot(dx, dy);
    if (this.isSquare) return Math.max(dx, dy);
    const [along, across] = this.type >= GRID_TYPES.HEXODDQ ? [dy, dx] : [dx, dy];
    const rows = (2 * across) / Math.sqrt(3);
    return Math.round(Math.max(rows, along + rows / 2) * 1e8) / 1e8;
  }

  measurePath(points: Coordinates[]): { distance: number; spaces: number } {
    const total = { distance: 0, spaces: 0 };
    for (const [index, to] of points.entries()) {
      const from = points[index - 1] ?? to;
      total.distance += this.#cells(from, to) * this.distance;
      total.spaces += this.#spaces(from, to);
    }
    return total;
  }
}
