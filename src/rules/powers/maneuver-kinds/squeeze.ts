import { defineManeuver } from "./define";

/** Does STR damage to someone who is held. */
export const squeeze = defineManeuver({
  key: "squeeze",
  ocv: 0,
  dcv: 0,
  hurts: true,
});
