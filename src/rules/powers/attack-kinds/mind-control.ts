import { sway } from "./mental-effect";
import { BY_FIVE, defineAttackKind } from "./define";

/** Has its target obey, as far as its total exceeds EGO. */
export const mindControl = defineAttackKind({
  key: "mindControl",
  heroDesigner: ["MINDCONTROL"],
  icon: "mind-control",
  price: BY_FIVE,
  reads: "total",
  against: "mental",
  targeting: "mental",
  onHit: sway,
});
