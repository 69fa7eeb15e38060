/** The measuring of a token's move. There are no walls or terrain, so a move is straight and costs its distance. */
import { type Data, randomID } from "../../shared/data";
import type { Point } from "../../shared/grid";
import type { TokenDocument, Waypoint } from "./shapes";

export const totalCost = (waypoints: Waypoint[]): number => waypoints.reduce((sum, { cost }) => sum + cost, 0);

/** A grid counts whole cells. */
function costOf(figure: TokenDocument, from: Point, to: Point): number {
  const grid = figure.$grid;
  const { distance, spaces } = grid.measurePath([figure.getCenterPoint(from), figure.getCenterPoint(to)]);
  return grid.isGridless ? distance : spaces * grid.distance;
}

/** Where the token stands, at no cost, then one waypoint for each cell on the way. */
export function pathTo(figure: TokenDocument, to: Point): Waypoint[] {
  const { $grid: grid, movementAction: action, elevation, x, y } = figure;
  const [start, end] = [figure.getCenterPoint(), figure.getCenterPoint(to)];
  const [first, last] = [grid.getCenterPoint(start), grid.getCenterPoint(end)];
  const { spaces } = grid.measurePath([start, end]);
  const between = Array.from({ length: Math.max(0, spaces - 1) }, (_, index): Point => {
    const part = (index + 1) / spaces;
    // The nudge keeps a line that runs between two cells on one side.
    const cell = grid.getCenterPoint({
      x: first.x + (last.x - first.x) * part + 0.01,
      y: first.y + (last.y - first.y) * part + 0.02,
    });
    return { x: Math.round(x + cell.x - start.x), y: Math.round(y + cell.y - start.y) };
  });
  return [{ x, y }, ...between, to].map((at, index, all) => ({
    x: at.x,
    y: at.y,
    elevation,
    action,
    cost: costOf(figure, all[index - 1] ?? at, at),
  }));
}

function section(waypoints: Waypoint[]): { waypoints: Waypoint[]; cost: number; distance: number } {
  return { waypoints, cost: totalCost(waypoints), distance: totalCost(waypoints) };
}

/** What `preMoveToken` and `moveToken` are told. The history leaves out the move itself. */
export function describeMove(figure: TokenDocument, path: Waypoint[], method: unknown): Data {
  const { elevation, width, height, movementHistory } = figure;
  const place = ({ x, y }: Point = figure): Data => ({ x, y, elevation, width, height });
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
    constrained: false,
  });
}

/** The history followed by a path, whose starting point is not repeated. */
export function afterHistory({ movementHistory }: TokenDocument, path: Waypoint[]): Waypoint[] {
  const [end, start] = [movementHistory.at(-1), path[0]];
  return [...movementHistory, ...path.slice(end?.x === start?.x && end?.y === start?.y ? 1 : 0)];
}
