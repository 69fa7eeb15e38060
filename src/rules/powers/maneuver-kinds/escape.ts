import { defineManeuver } from "./define";

/** Breaks out of a grip or an Entangle. */
export const escape = defineManeuver({
  key: "escape",
  ocv: 0,
  dcv: 0,
  martial: true,
  contest: true,
});
