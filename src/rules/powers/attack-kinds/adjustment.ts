/** What Drain, Aid and Absorption share. */
import { isOneOf } from "../../core/one-of";
import { POOLS } from "../../state/conditions";
import { amountOf } from "../../state/lasting-effects";
import type { Hit } from "./define";

/**
 * Changes the target's trait by the character points that `pointsFor` gives, which are below 0 for a Drain. It is passed
 * the halving that a defensive trait gets, and what Aids have added already.
 */
export function adjust(
  hit: Pick<Hit, "effect" | "time" | "origin" | "leave" | "give" | "note"> & { target: Pick<Hit["target"], "trait"> },
  pointsFor: (halved: (points: number) => number, aided: number) => number,
): void {
  if (!hit.target.trait) {
    hit.note("noTrait");
    hit.note("byHand", { effect: hit.effect });
    return;
  }
  const { trait, label, cost, defensive, aided } = hit.target.trait;
  const points = pointsFor((rolled) => (defensive ? Math.floor(rolled / 2) : rolled), aided);
  if (points === 0) return;
  const amount = amountOf({ points, cost });
  if (isOneOf(POOLS, trait)) hit.give(trait, amount);
  hit.leave({ kind: "adjusted", ...hit.origin, trait, label, points, cost, fadesAt: hit.time.turnEnds });
  hit.note(points < 0 ? "drained" : "aided", { trait, label, points: Math.abs(points), amount: Math.abs(amount) });
}
