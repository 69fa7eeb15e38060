import { sway } from "./mental-effect";
import { BY_FIVE, defineAttackKind } from "./define";

/** Reads a mind, as deep as its total exceeds EGO. */
export const telepathy = defineAttackKind({
  key: "telepathy",
  heroDesigner: ["TELEPATHY"],
  icon: "telepathy",
  price: BY_FIVE,
  reads: "total",
  against: "mental",
  targeting: "mental",
  onHit: sway,
});
