import { sway } from "./mental-effect";
import { BY_FIVE, defineAttackKind } from "./define";

/** Finds a mind, as closely as its total exceeds EGO. */
export const mindScan = defineAttackKind({
  key: "mindScan",
  heroDesigner: ["MINDSCAN"],
  icon: "mind-scan",
  price: BY_FIVE,
  reads: "total",
  against: "mental",
  targeting: "mental",
  onHit: sway,
});
