import { sway } from "./mental-effect";
import { BY_FIVE, defineAttackKind } from "./define";

/** Has its target see what is not there, as far as its total exceeds EGO. */
export const mentalIllusions = defineAttackKind({
  key: "mentalIllusions",
  heroDesigner: ["MENTALILLUSIONS"],
  icon: "illusion",
  price: BY_FIVE,
  reads: "total",
  against: "mental",
  targeting: "mental",
  onHit: sway,
});
