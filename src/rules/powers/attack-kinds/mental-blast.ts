import { BY_TEN, defineAttackKind } from "./define";

/** STUN straight to the mind. It is the one mental power that can be spread. */
export const mentalBlast = defineAttackKind({
  key: "mentalBlast",
  heroDesigner: ["EGOATTACK"],
  icon: "mental-blast",
  price: BY_TEN,
  reads: "normal",
  against: "mental",
  targeting: "mental",
});
