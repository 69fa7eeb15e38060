import { modeRefusal, moveNotice, moveRefusal } from "../../client/clock/movement";
import type { Character } from "../../rules/character/character";
import { bandLeft, type MoveBand, movesInPhase } from "../../rules/character/movement";
import { metresOf, type Move, withoutFirst, withoutLast } from "../../rules/core/moves";
import { characterOf } from "../../world/character";
import type { ReadonlyToken, Waypoint as PathWaypoint } from "../../world/documents";
import { historyOf, legsOf, startOf } from "../../world/legs";
import { notifyingErrors, warn } from "../core/notifications";
import { optional } from "../core/optional";
import { isCharacter } from "../data/documents";
import { read, world } from "../readers/world";
import { resetMovementAction } from "../writes/movement-action";

const { TokenRuler } = foundry.canvas.placeables.tokens;

type Ruler = foundry.canvas.placeables.tokens.TokenRuler;
type Waypoint = Parameters<Ruler["_getSegmentStyle"]>[0];

/** Each differs from the next in lightness as well as in hue. */
const COLOURS: Record<MoveBand, number> = { half: 0x2f9e44, full: 0xffcf33, noncombat: 0x7048e8, beyond: 0xc92a2a };

/** The ruler's path as far as one of its waypoints. */
function pathTo(last: Waypoint): PathWaypoint[] {
  const path: PathWaypoint[] = [];
  for (let waypoint: Waypoint | null = last; waypoint; waypoint = waypoint.previous) {
    const { x, y, elevation, action, measurement, previous } = waypoint;
    path.unshift({ x, y, elevation, action, cost: measurement.cost - (previous?.measurement.cost ?? 0) });
  }
  return path;
}

/**
 * A Phase's moves as far as a waypoint. The ruler starts with the token's history, which a step back or a module may
 * have cleared.
 */
function movesTo(waypoint: Waypoint, token: ReadonlyToken, mover: Character): Move[] {
  const legs = legsOf(token, pathTo(waypoint));
  if (!mover.phaseState) return legs;
  const inHistory = metresOf(historyOf(token));
  const made = withoutLast(movesInPhase(mover), Math.max(0, inHistory - metresOf(legs)));
  return [...made, ...withoutFirst(legs, inHistory)];
}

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
      return bandLeft(mover, movesTo(waypoint, read.token(token), mover));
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

export interface MovementCosts {
  method: string;
  chain: readonly string[];
  passed: { cost?: number; waypoints: readonly PathWaypoint[] };
  pending: { cost?: number; waypoints: readonly PathWaypoint[] };
}

/** Holds a player to what their Phase allows. The GM overrules by making the move. */
export function isWithinSpeed(
  token: TokenDocument.Implementation,
  { method, chain, passed, pending }: MovementCosts,
): boolean {
  if (!["dragging", "keyboard", "hud"].includes(method)) return true;
  const figure = read.token(token);
  const legs = legsOf(figure, [startOf(figure), ...passed.waypoints, ...pending.waypoints]);
  const lacksMode = modeRefusal(world, figure, legs);
  if (lacksMode) void notifyingErrors(() => resetMovementAction(token));
  const refusal = lacksMode ?? moveRefusal(world, figure, legs);
  const text = refusal ?? (chain.length === 0 ? moveNotice(world, figure) : null);
  if (text) warn(text);
  return !refusal;
}
