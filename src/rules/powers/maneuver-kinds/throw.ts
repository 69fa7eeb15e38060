import { defineManeuver } from "./define";

/** Throws a figure down or away. */
export const throwFigure = defineManeuver({
  key: "throw",
  ocv: 0,
  dcv: 0,
  martial: true,
  hurts: true,
});
