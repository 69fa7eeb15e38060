/** Who is caught by an area or a Spread. The world decides that, and not what the roller can see. */
import { isWithin } from "../../rules/attack/areas";
import { areaOf, covers, isRound } from "../../rules/attack/placed";
import { METRES_PER_HEX } from "../../rules/distance";
import { heightOf, isWalledOff, type Point } from "../../rules/geometry";
import { centreOf, groundOf } from "../canvas/measure";
import { girthOf, standingOn } from "../canvas/terrain";
import { wallsOf } from "../canvas/walls";
import type { Snapshot } from "./snapshot";
import { figuresAround } from "./targets";

type Placed = TokenDocument.Implementation;

/** Everyone whom an area would reach, the attacker included. */
export function caughtInArea({ scene, attacker, situation }: Snapshot, spot: Point): Placed[] {
  const area = areaOf(situation.power, situation.attacker.place, spot);
  const origin = isRound(area) ? area.at : area.from;
  const walls = wallsOf(scene, attacker);
  return figuresAround(attacker).filter((token) => {
    if (token === attacker && !isRound(area)) return false;
    const figure = standingOn(scene, token);
    return covers(area, figure.place, girthOf(figure)) && !isWalledOff(origin, figure.place, walls);
  });
}

/** Whoever else is in the hexes of a Spread, at about the height of those whom it is aimed at. */
export function caughtInSpread({ scene, attacker, targets, situation }: Snapshot, hexes: readonly Point[]): Placed[] {
  const isLevelWithTargets = (token: Placed): boolean => {
    const height = heightOf(standingOn(scene, token).place);
    return situation.targets.some(({ place }) => Math.abs(heightOf(place) - height) < METRES_PER_HEX);
  };
  return figuresAround(attacker)
    .filter((token) => token !== attacker && !targets.includes(token))
    .filter((token) => isWithin(hexes, centreOf(token), groundOf(scene)) && isLevelWithTargets(token));
}
