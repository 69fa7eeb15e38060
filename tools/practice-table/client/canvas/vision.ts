/** What this client sees. Walls have no height, and a token sees all round. */
import type { Point } from "../../shared/grid";
import { currentUser, statuses } from "../documents/registry";
import type { Scene, TokenDocument, Wall } from "../documents/shapes";
import { stage } from "./stage";

/** A wall of this kind lets sight and light through, unless it is the second on their way. */
export const LIMITED = 10;

/** Where sight or light comes from, and how many pixels it carries in the dark. */
export interface Source extends Point {
  radius: number;
}

function hasStatus({ actor }: TokenDocument, special: "BLIND" | "INVISIBLE"): boolean {
  return actor?.statuses.has(statuses.special[special] ?? "") ?? false;
}

function inPixels({ grid }: Scene, distance: number): number {
  return (distance * grid.size) / grid.distance;
}

/** The selected tokens that have vision. A player with none selected sees from all of theirs. */
export function visionTokens(scene: Scene): TokenDocument[] {
  const user = currentUser();
  const hasVision = ({ sight, hidden, $floor }: TokenDocument): boolean =>
    sight.enabled && $floor === stage.level && (user.isGM || !hidden);
  const selected = [...stage.controlled].map(({ document }) => document).filter(hasVision);
  if (selected.length > 0 || user.isGM) return selected;
  return scene.tokens.filter((token) => hasVision(token) && token.testUserPermission(user, "OBSERVER"));
}

/** Null where this user sees the whole map. */
export function visionSources(scene: Scene): Source[] | null {
  const tokens = visionTokens(scene);
  if (!scene.tokenVision || (tokens.length === 0 && currentUser().isGM)) return null;
  return tokens
    .filter((token) => !hasStatus(token, "BLIND"))
    .map((token) => {
      const { x, y } = token.getCenterPoint(token.$corner);
      return { x, y, radius: inPixels(scene, token.sight.range) + token.getSize().width / 2 };
    });
}

export function lightSources(scene: Scene): Source[] {
  return scene.lights
    .filter(({ hidden }) => !hidden)
    .map(({ x, y, config }) => ({ x, y, radius: inPixels(scene, Math.max(config.dim, config.bright)) }));
}

export function wallsAgainst(scene: Scene, type: "sight" | "light", source: Point): Wall[] {
  return scene.walls.filter(
    (wall) => wall.$restricts(type, stage.level) && !wall.$letsThrough(type, source, inPixels(scene, 1)),
  );
}

function hasLine(scene: Scene, type: "sight" | "light", from: Point, to: Point): boolean {
  const crossed = wallsAgainst(scene, type, from).filter((wall) => wall.$crossing(from, to) <= 1);
  return crossed.length < 2 && crossed.every((wall) => wall[type] === LIMITED);
}

function isInRange(source: Source, { x, y }: Point): boolean {
  return Math.hypot(x - source.x, y - source.y) <= source.radius;
}

function isLit(scene: Scene, point: Point): boolean {
  const reaches = (light: Source): boolean => isInRange(light, point) && hasLine(scene, "light", light, point);
  return scene.environment.globalLight.enabled || lightSources(scene).some(reaches);
}

/** `canvas.visibility.testVisibility`. With nothing to see from, it is true only for a GM, even without token vision. */
export function testVisibility(
  { x, y }: Point,
  { tolerance = 2, object }: { tolerance?: number; object?: { document: TokenDocument } } = {},
): boolean {
  const { scene } = stage;
  const sources = scene?.tokenVision ? visionSources(scene) : null;
  if (!scene || !sources) return currentUser().isGM;
  if (object && hasStatus(object.document, "INVISIBLE")) return false;
  const offsets = [0, -tolerance, tolerance];
  const points = offsets.flatMap((across) => offsets.map((down) => ({ x: x + across, y: y + down })));
  return sources.some((source) =>
    points.some((point) => hasLine(scene, "sight", source, point) && (isInRange(source, point) || isLit(scene, point))),
  );
}
