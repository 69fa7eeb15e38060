/** Moves that the rules force, such as knockback. They cost no movement, and the rules have already checked for walls. */
import { distance, type Point } from "../../rules/core/geometry";
import { elevationAndLevelOf } from "../core/compat";
import { t, warn } from "../core/notifications";
import { noteFailure } from "../core/optional";
import { read } from "../readers/world";

/** Its elevation and its Level stay as they are, unless it is to be put level with `beside`. */
export async function putAt(
  token: TokenDocument.Implementation,
  { x, y }: Point,
  beside?: TokenDocument.Implementation,
): Promise<void> {
  const waypoint = { x, y, action: "displace", ...(beside && elevationAndLevelOf(beside)) };
  await token.move([waypoint], { constrainOptions: { ignoreWalls: true, ignoreCost: true } });
  // A move that Foundry or a module refuses does not throw.
  const short = Math.round(distance(read.token(token).corner, { x, y }));
  if (short > 1) throw new Error(t("systemCheck.short", { short }));
}

/** A token that will not move is no reason to leave the damage undone. */
export async function displace(
  token: TokenDocument.Implementation,
  corner: Point,
  beside?: TokenDocument.Implementation,
): Promise<void> {
  try {
    await putAt(token, corner, beside);
  } catch (error) {
    noteFailure("move", error);
    warn(t("error.notMoved", { name: token.name }));
  }
}
