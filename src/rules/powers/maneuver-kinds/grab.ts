import { defineManeuver } from "./define";

/** Takes hold of a figure or a focus, by a contest of STR. */
export const grab = defineManeuver({
  key: "grab",
  ocv: -1,
  dcv: -2,
  martial: true,
  contest: true,
  hurts: true,
});
