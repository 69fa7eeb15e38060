import { defineAttackKind } from "./define";

/** STR at range. Its dice are that STR's, and it can grab and throw. */
export const telekinesis = defineAttackKind({
  key: "telekinesis",
  heroDesigner: ["TELEKINESIS"],
  icon: "telekinesis",
  price: { die: 7.5, half: 4.5, pip: null },
  reads: "normal",
  against: null,
  targeting: "physical",
  isStr: true,
});
