import { defineAttackKind } from "./define";

/** Any other power that is used. It rolls its dice, pays its END and shows its notes, and the rest is left to the GM. */
export const other = defineAttackKind({
  key: "other",
  heroDesigner: [],
  icon: "attack",
  price: { die: 5, half: 3, pip: 2 },
  reads: "total",
  against: "pd",
  targeting: "any",
});
