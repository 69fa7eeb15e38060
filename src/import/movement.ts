import { metresPerPoint } from "../rules/character/pushables";
import { STORED_LIMITS } from "../rules/core/limits";
import { DEFAULT_MOVEMENT } from "../rules/powers/defaults";
import {
  type Conversion,
  editionUnitsToMetres,
  pointsBeside,
  powerFields,
  type ConvertedItem,
  upkeepFields,
} from "./conversion";
import { table } from "./entry";

const MODES = table({
  FLIGHT: "flight",
  GLIDING: "flight",
  SWINGING: "swinging",
  TELEPORTATION: "teleport",
  TUNNELING: "other",
  RUNNING: "other",
  SWIMMING: "swimming",
  LEAPING: "leaping",
});

/** It starts switched off, since the fastest movement that is on sets the figure's move. */
export function asMovement(conversion: Conversion): ConvertedItem | null {
  const { purchase, edition, stats, remarks } = conversion;
  const mode = MODES.get(purchase.what);
  if (!mode) return null;
  // Running, Swimming and Leaping come on top of what everybody has.
  const distance = purchase.levels + (stats[purchase.what.toLowerCase()] ?? 0);
  const metres = remarks.fit(editionUnitsToMetres(distance, edition), STORED_LIMITS.points);
  const system = { ...DEFAULT_MOVEMENT, ...powerFields(conversion), upkeep: upkeepFields(conversion), mode, metres };
  system.points = pointsBeside(Math.ceil(metres / metresPerPoint(system)), system.points, conversion);
  return { type: "movement", system, automated: true };
}
