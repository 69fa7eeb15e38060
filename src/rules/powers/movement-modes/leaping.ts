import { defineMovementMode } from "./define";

/** Jumps. */
export const leaping = defineMovementMode({
  key: "leaping",
  heroDesigner: ["LEAPING"],
  pointsPerMetre: 0.5,
});
