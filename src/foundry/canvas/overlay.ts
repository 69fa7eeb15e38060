/** What the system keeps drawn on the map: Force Walls, and the knockback that the latest card is waiting to make. */
import { replay } from "../../rules/card/card";
import type { Point } from "../../rules/geometry";
import { AttackCardData } from "../data/messages";
import { optional } from "../optional";
import { cardOf, recentMessages, tokenAt } from "../read/documents";
import { COLOURS, highlight, spacesAlong } from "./highlight";
import { forceWallsOf, isKnownWall } from "./terrain";
import { figuresInView } from "./tokens";

/** Highlights are drawn over the fog, so a player is given only the spaces that they can see. */
function inSight(spaces: Point[]): Point[] {
  const { visibility } = canvas;
  if (game.user.isGM || !visibility.tokenVision) return spaces;
  return spaces.filter((space) => visibility.testVisibility(space, { tolerance: 2 }));
}

/** Whoever made one knows where it is. */
function forceWalls(scene: Scene.Implementation): Point[] {
  return (canvas.tokens?.placeables ?? []).flatMap(({ document: token }) => {
    const known = forceWallsOf(scene, token).filter(isKnownWall);
    const spaces = known.flatMap(({ line }) => spacesAlong(scene, ...line));
    return token.isOwner ? spaces : inSight(spaces);
  });
}

function comingFlights(scene: Scene.Implementation): Point[] {
  const message = recentMessages().findLast(({ system }) => system instanceof AttackCardData);
  const card = message?.isContentVisible ? cardOf(message) : null;
  if (!card || card.undone || card.record.situation.time?.now !== game.time.worldTime) return [];
  const seen = figuresInView();
  return replay(card).rows.flatMap(({ figure, result: { flight } }) => {
    const token = tokenAt(figure.token);
    return flight && !flight.made && flight.metres > 0 && token && seen.includes(token)
      ? inSight(spacesAlong(scene, flight.from, flight.to))
      : [];
  });
}

export function drawOverlay(): void {
  const scene = canvas.ready ? canvas.scene : null;
  if (!scene) return;
  highlight("walls", scene, optional("overlay", () => forceWalls(scene)) ?? [], COLOURS.violet);
  highlight("flight", scene, optional("overlay", () => comingFlights(scene)) ?? [], COLOURS.red);
}
