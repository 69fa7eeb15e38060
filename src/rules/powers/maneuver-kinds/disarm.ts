import { defineManeuver } from "./define";

/** Knocks a focus loose, by a contest of STR. */
export const disarm = defineManeuver({
  key: "disarm",
  ocv: -2,
  dcv: 0,
  martial: true,
  contest: true,
});
