import { moveRefusal } from "../../client/clock/movement";
import type { Character } from "../../rules/character/character";
import { bandLeft, type MoveBand } from "../../rules/character/movement";
import { characterOf } from "../../world/character";
import { metresMoved } from "../../world/measure";
import { metresInHistory } from "../../world/phase";
import { warn } from "../core/notifications";
import { optional } from "../core/optional";
import { isCharacter } from "../data/documents";
import { read, world } from "../readers/world";

const { TokenRuler } = foundry.canvas.placeables.tokens;

type Ruler = foundry.canvas.placeables.tokens.TokenRuler;
type Waypoint = Parameters<Ruler["_getSegmentStyle"]>[0];

/** Each differs from the next in lightness as well as in hue. */
const COLOURS: Record<MoveBand, number> = { half: 0x2f9e44, full: 0xffcf33, noncombat: 0x7048e8, beyond: 0xc92a2a };

/** The token ruler, coloured by half, full and noncombat move. */
export class MoveRuler extends TokenRuler {
  private mover: Character | null = null;

  /** Foundry asks for a style for every cell of the path in every frame, so the character is read once for them all. */
  private characterFor(actor: Actor.Implementation): Character {
    if (!this.mover) queueMicrotask(() => (this.mover = null));
    return (this.mover ??= characterOf(world, read.actor(actor)));
  }

  /** Only for its owner: how fast a figure can go is on its sheet. */
  private coloured<Style extends object>(style: Style, waypoint: Waypoint): Style {
    const band = optional("ruler", () => {
      const { actor, document: token } = this.token;
      if (!actor?.isOwner || !isCharacter(actor)) return null;
      const mover = this.characterFor(actor);
      const figure = read.token(token);
      // The ruler measures from the start of the token's history, which a step back or a module may have cleared.
      const cleared = mover.phaseState ? mover.phaseState.metresMoved - metresInHistory(figure) : 0;
      return bandLeft(mover, cleared + metresMoved(figure.scene, [waypoint.measurement.cost]));
    });
    return band ? { ...style, color: COLOURS[band] } : style;
  }

  protected override _getSegmentStyle(waypoint: Waypoint) {
    return this.coloured(super._getSegmentStyle(waypoint), waypoint);
  }

  protected override _getGridHighlightStyle(
    waypoint: Waypoint,
    offset: Parameters<Ruler["_getGridHighlightStyle"]>[1],
  ) {
    return this.coloured(super._getGridHighlightStyle(waypoint, offset), waypoint);
  }
}

/** Foundry charges double for these. In HERO a metre is a metre, and the rules read a move's cost as its length. */
export function registerMovementCosts(): void {
  for (const action of ["jump", "climb", "crawl"]) {
    const config = CONFIG.Token.movement.actions[action];
    if (config) config.getCostFunction = () => (cost) => cost;
  }
}

export interface MovementCosts {
  method: string;
  passed: { cost?: number };
  pending: { cost?: number };
}

/** Holds a player to what their Phase allows. The GM overrules by making the move. */
export function isWithinSpeed(
  token: TokenDocument.Implementation,
  { method, passed, pending }: MovementCosts,
): boolean {
  const byHand = method === "dragging" || method === "keyboard";
  const reason = byHand ? moveRefusal(world, read.token(token), [passed.cost, pending.cost]) : null;
  if (reason) warn(reason);
  return !reason;
}
