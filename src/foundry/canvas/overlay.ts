/** What the system keeps drawn on the map: Force Walls, and the knockback that the latest card is waiting to make. */
import type { Point } from "../../rules/core/geometry";
import { cardOf, isOfThisSegment } from "../../world/cards";
import type { ReadonlyScene } from "../../world/documents";
import { figuresInView } from "../../world/secrets";
import { spacesAlong } from "../../world/spaces";
import { forceWallsOf, isKnownWall } from "../../world/terrain";
import { ownsToken } from "../../world/tokens";
import { optional } from "../core/optional";
import { read, world } from "../readers/world";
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

export function drawOverlay(): void {
  if (!canvas.ready || !canvas.scene) return;
  const scene = read.scene(canvas.scene);
  highlight("walls", scene, optional("overlay", () => forceWalls(scene)) ?? [], COLOURS.violet);
  highlight("knockback", scene, optional("overlay", () => waitingKnockback(scene)) ?? [], COLOURS.red);
}
