/**
 * The measuring of a token's move. There is no terrain, so each leg is straight and costs what its action makes of its
 * distance.
 */
import { type Data, randomID } from "../../shared/data";
import type { Point } from "../../shared/grid";
import { movementActions } from "./movement-actions";
import type { Scene, Stop, TokenDocument, Waypoint } from "./shapes";

export const totalCost = (waypoints: Waypoint[]): number => waypoints.reduce((sum, { cost }) => sum + cost, 0);

interface Route {
  /** Where the token stands, at no cost, then one waypoint for each cell on the way. */
  path: Waypoint[];
  /** A wall cut it short. */
  constrained: boolean;
}

/** The pixels left between a token's centre and the wall that stopped it, without a grid. */
const CLEARANCE = 2;

/** Cells are counted from a token's first one, since a large token's centre may lie on a boundary. */
function anchor(figure: TokenDocument, { x, y }: Point): Point {
  const [cell] = figure.$footprint().cells;
  return { x: x + cell.x, y: y + cell.y };
}

/** A grid counts whole cells. */
function distanceOf(figure: TokenDocument, from: Point, to: Point): number {
  const grid = figure.$grid;
  const { distance, spaces } = grid.measurePath([anchor(figure, from), anchor(figure, to)]);
  return grid.isGridless ? distance : spaces * grid.distance;
}

/** Going up or down is measured like a diagonal: only the longer of the two counts. */
function costOf(figure: TokenDocument, from: Stop, to: Stop): number {
  const distance = Math.max(distanceOf(figure, from, to), Math.abs(to.elevation - from.elevation));
  return movementActions[to.action]?.getCostFunction(figure, {})(distance, from, to, distance) ?? distance;
}

function along(from: Point, to: Point, part: number): Point {
  return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
}

const rounded = ({ x, y }: Point): Point => ({ x: Math.round(x), y: Math.round(y) });

function cornersBetween(figure: TokenDocument, from: Point, to: Point): Point[] {
  const grid = figure.$grid;
  const { spaces } = grid.measurePath([anchor(figure, from), anchor(figure, to)]);
  const first = figure.getSnappedPosition(from);
  const last = figure.getSnappedPosition(to);
  return Array.from({ length: Math.max(0, spaces - 1) }, (_, index) => {
    const { x, y } = along(first, last, (index + 1) / spaces);
    // The nudge keeps a line that runs between two cells on one side.
    return rounded(figure.getSnappedPosition({ x: x + 0.01, y: y + 0.02 }));
  });
}

/** Only a token's centre collides, however large it is. */
function firstWall(figure: TokenDocument, from: Point, to: Point): number {
  const start = figure.getCenterPoint(from);
  const end = figure.getCenterPoint(to);
  const walls = (figure.parent as Scene).walls.filter((wall) => wall.$restricts("move", figure.$floor));
  return Math.min(...walls.map((wall) => wall.$crossing(start, end)));
}

/** As much of a leg as lies before the wall that is `part` of the way along it. */
function shortOfWall(figure: TokenDocument, from: Point, to: Point, part: number): Point[] {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const room = part * length - CLEARANCE;
  const corners = figure.$grid.isGridless
    ? [rounded(along(from, to, room / length))]
    : cornersBetween(figure, from, to);
  const gone = ({ x, y }: Point): number => ((x - from.x) * (to.x - from.x) + (y - from.y) * (to.y - from.y)) / length;
  const clear = (at: Point): boolean => gone(at) < part * length && firstWall(figure, from, at) > 1;
  return room > 0 ? corners.slice(0, corners.findLastIndex(clear) + 1) : [];
}

export interface ConstrainOptions {
  ignoreWalls?: boolean;
}

/** A path, which begins where the token stands, as far as the first wall that stops it, and whether one does. */
export function constrainPath(
  figure: TokenDocument,
  path: Stop[],
  { ignoreWalls }: ConstrainOptions,
): [Stop[], boolean] {
  for (const [index, stop] of path.entries()) {
    const last = path[index - 1];
    if (!last || ignoreWalls || movementActions[stop.action]?.walls === null) continue;
    const part = firstWall(figure, last, stop);
    if (part > 1) continue;
    const corners = shortOfWall(figure, last, stop, part).slice(movementActions[stop.action]?.teleport ? -1 : 0);
    return [[...path.slice(0, index), ...corners.map((corner) => ({ ...stop, ...corner }))], true];
  }
  return [path, false];
}

/** A token that is on the map is asked to constrain its own path. */
export function routeThrough(figure: TokenDocument, stops: Stop[], options: ConstrainOptions = {}): Route {
  const start = { ...stopAt(figure, figure.$corner), action: stops[0]?.action ?? figure.movementAction };
  const wanted = [start, ...stops];
  const [allowed, constrained] =
    figure.object?.constrainMovementPath(wanted, options) ?? constrainPath(figure, wanted, options);
  let last: Waypoint = { ...start, cost: 0 };
  const path = [last];
  for (const stop of allowed.slice(1)) {
    const between = movementActions[stop.action]?.teleport ? [] : cornersBetween(figure, last, stop);
    for (const { x, y } of [...between, stop]) {
      last = { ...stop, x, y, cost: costOf(figure, last, { ...stop, x, y }) };
      path.push(last);
    }
  }
  return { path, constrained };
}

/** A stop that keeps the token's own elevation, Level and way of moving. */
export function stopAt({ elevation, movementAction: action, $floor: level }: TokenDocument, { x, y }: Point): Stop {
  return { x, y, elevation, action, ...(level && { level }) };
}

function section(waypoints: Waypoint[]): { waypoints: Waypoint[]; cost: number; distance: number } {
  return { waypoints, cost: totalCost(waypoints), distance: totalCost(waypoints) };
}

/** What `preMoveToken` and `moveToken` are told. The history leaves out the move itself. */
export function describeMove(figure: TokenDocument, { path, constrained }: Route, method: unknown): Data {
  const { width, height, movementHistory } = figure;
  const place = ({ action, ...position }: Stop = stopAt(figure, figure.$corner)): Data => ({
    ...position,
    width,
    height,
  });
  const recorded = section(movementHistory);
  return Object.freeze({
    id: randomID(),
    method,
    origin: place(),
    destination: place(path.at(-1)),
    passed: section(path.slice(1)),
    pending: section([]),
    history: { recorded, unrecorded: section([]), cost: recorded.cost, distance: recorded.distance },
    chain: [],
    constrained,
  });
}

/** The history followed by a path, whose starting point is not repeated. */
export function afterHistory({ movementHistory }: TokenDocument, path: Waypoint[]): Waypoint[] {
  const end = movementHistory.at(-1);
  const start = path[0];
  return [...movementHistory, ...path.slice(end?.x === start?.x && end?.y === start?.y ? 1 : 0)];
}
