/**
 * What the system keeps drawn on the map: Darkness, Force Walls, debris, and the knockback that the latest card is
 * waiting to make.
 */
import { along, distance, heading, type LineSegment, type Point } from "../../rules/core/geometry";
import { cardOf, isOfThisSegment } from "../../world/cards";
import { darknessOn } from "../../world/darkness";
import type { ReadonlyScene } from "../../world/documents";
import { droppedFoci } from "../../world/dropped-foci";
import { figuresInView } from "../../world/secrets";
import { spacesAlong, spacesIn } from "../../world/spaces";
import { forceWallsOf, isKnownWall } from "../../world/terrain";
import { ownsToken } from "../../world/tokens";
import { viewedLevel } from "../core/compat";
import { optional } from "../core/optional";
import { read, world } from "../readers/world";
import { type Debris, showDebris } from "./debris";
import { COLOURS, highlight } from "./highlight";

/** The spaces that this user can see. Highlights are drawn over the fog. */
function inSight(spaces: Point[]): Point[] {
  const { visibility } = canvas;
  if (game.user.isGM || !visibility.tokenVision) return spaces;
  return spaces.filter((space) => visibility.testVisibility(space, { tolerance: 2 }));
}

/** The spaces of the Force Walls that this user can see, or has made. */
function forceWalls(scene: ReadonlyScene): Point[] {
  return world.canvas.tokens.flatMap((token) => {
    const known = forceWallsOf(world, token).filter((wall) => isKnownWall(world, wall));
    const spaces = known.flatMap(({ line }) => spacesAlong(scene, ...line));
    return ownsToken(world.user, token) ? spaces : inSight(spaces);
  });
}

/** The spaces under Darkness that covers Sight, or under any other, which only its maker's owners are shown. */
function darkness(scene: ReadonlyScene, toSight: boolean): Point[] {
  return darknessOn(scene)
    .filter(({ groups }) => groups.includes("sight") === toSight)
    .flatMap(({ token, at, radius }) => {
      const maker = world.token(token);
      const spaces = spacesIn(scene, { shape: "radius", size: radius, from: at, at });
      if (maker && ownsToken(world.user, maker)) return spaces;
      return toSight ? inSight(spaces) : [];
    });
}

function waitingKnockback(scene: ReadonlyScene): Point[] {
  const message = world.recentMessages.findLast((each) => each.systemAs("attack"));
  const card = message && game.messages.get(message.id)?.isContentVisible ? cardOf(message) : null;
  if (!card || card.undone || !isOfThisSegment(world, card.result)) return [];
  const seen = figuresInView(world);
  return card.result.rows.flatMap(({ figure, forcedMove }) => {
    const token = world.token(figure.token);
    return forcedMove && !forcedMove.made && forcedMove.metres > 0 && token && seen.includes(token)
      ? inSight(spacesAlong(scene, forcedMove.from, forcedMove.to))
      : [];
  });
}

/** A wide hole may be in sight at one end only. */
function isHoleInSight([start, end]: LineSegment): boolean {
  const places = [0.1, 0.5, 0.9].map((share) => along(start, heading(start, end), share * distance(start, end)));
  return inSight(places).length > 0;
}

function debris(scene: ReadonlyScene): Debris {
  const { level } = viewedLevel();
  const gaps = scene.walls.filter(
    ({ hole, levels }) => hole && (!level || levels.length === 0 || levels.includes(level)),
  );
  return {
    space: scene.grid.size,
    holes: gaps.map(({ ends }) => ends).filter(isHoleInSight),
    foci: droppedFoci(world).filter(({ at }) => inSight([at]).length > 0),
  };
}

export function drawOverlay(): void {
  if (!canvas.ready || !canvas.scene) return;
  const scene = read.scene(canvas.scene);
  highlight("darkness", scene, optional("overlay", () => darkness(scene, true)) ?? [], COLOURS.ink);
  highlight("otherDarkness", scene, optional("overlay", () => darkness(scene, false)) ?? [], COLOURS.grey);
  highlight("walls", scene, optional("overlay", () => forceWalls(scene)) ?? [], COLOURS.violet);
  highlight("knockback", scene, optional("overlay", () => waitingKnockback(scene)) ?? [], COLOURS.red);
  optional("overlay", () => {
    showDebris(debris(scene));
  });
}
