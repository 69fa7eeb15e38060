import { defineManeuver } from "./define";

/** Strikes in passing, with half STR and some velocity. */
export const moveBy = defineManeuver({
  key: "moveBy",
  ocv: -2,
  dcv: -2,
  martial: true,
  blow: true,
  charge: true,
  hurts: true,
});
