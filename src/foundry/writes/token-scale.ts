/** Growth and Shrinking change how large a token's picture is drawn. The spaces that it stands on stay the same. */
import { SYSTEM_ID } from "../../world/system";
import { characterData } from "../data/documents";

/** Metres. */
const USUAL_HEIGHT = 2;

/** Beyond these a figure would hide the map, or be lost on it. */
const SMALLEST = 0.4;
const LARGEST = 3;

function tokensOf(actor: Actor.Implementation): TokenDocument.Implementation[] {
  if (actor.token) return [actor.token];
  return game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorId }) => actorId === actor.id));
}

/** What a token's own scale has been multiplied by. */
export function scaleOf(token: TokenDocument.Implementation): number {
  return Number(token.getFlag(SYSTEM_ID, "scale")) || 1;
}

function scaleFor(actor: Actor.Implementation): number {
  return Math.min(LARGEST, Math.max(SMALLEST, characterData(actor).current.height / USUAL_HEIGHT));
}

/** The factor is stored with the scale, so a token's own scale and mirroring come back, and nothing is done twice. */
export async function scaleTokens(actor: Actor.Implementation): Promise<void> {
  for (const token of tokensOf(actor)) {
    const was = scaleOf(token);
    // Asking for an unlinked token's actor builds it, so those that show no change are passed over first.
    if ((was === 1 && scaleFor(actor) === 1) || !token.actor) continue;
    const scale = scaleFor(token.actor);
    if (scale === was) continue;
    const scaled = (stored: number): number => Math.round(((stored * scale) / was) * 1000) / 1000;
    const { scaleX, scaleY } = token.toObject().texture;
    await token.update({
      texture: { scaleX: scaled(scaleX), scaleY: scaled(scaleY) },
      flags: { [SYSTEM_ID]: { scale } },
    });
  }
}
