import { defineManeuver } from "./define";

/** A plain attack. */
export const strike = defineManeuver({
  key: "strike",
  ocv: 0,
  dcv: 0,
  martial: true,
  blow: true,
  hurts: true,
});
