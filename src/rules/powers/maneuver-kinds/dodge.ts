import { defineManeuver } from "./define";

/** Gives the Phase to being hard to hit. */
export const dodge = defineManeuver({
  key: "dodge",
  ocv: 0,
  dcv: 3,
  martial: true,
  defensive: true,
});
