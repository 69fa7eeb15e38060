import { STORED_LIMITS } from "../rules/core/limits";
import { DEFAULT_MOVEMENT } from "../rules/powers/defaults";
import { editionUnitsToMetres } from "../rules/powers/hero-designer";
import type { Conversion, ConvertedItem } from "./conversion";
import { withPowerFields } from "./power-fields";
import { movementModeFor } from "./registered";

export function asMovement(conversion: Conversion): ConvertedItem | null {
  const { purchase, edition, stats, remarks } = conversion;
  const mode = movementModeFor(purchase);
  if (!mode) return null;
  // Swimming and Leaping come on top of what everybody has.
  const distance = purchase.levels + (stats[purchase.what.toLowerCase()] ?? 0);
  const metres = remarks.fit(editionUnitsToMetres(distance, edition), STORED_LIMITS.points);
  const system = { ...DEFAULT_MOVEMENT, mode: mode.key, metres };
  return { ...withPowerFields({ type: "movement", system }, conversion), automated: true };
}
