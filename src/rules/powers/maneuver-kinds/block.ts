import { defineManeuver } from "./define";

/** Stops a blow, by OCV against OCV. */
export const block = defineManeuver({
  key: "block",
  ocv: 0,
  dcv: 0,
  martial: true,
  defensive: true,
});
