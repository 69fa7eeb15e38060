import { defineManeuver } from "./define";

/** Runs into the target, with STR and velocity. */
export const moveThrough = defineManeuver({
  key: "moveThrough",
  ocv: 0,
  dcv: -3,
  martial: true,
  blow: true,
  charge: true,
  hurts: true,
});
