import type { Edition } from "../../core/ruleset";

export interface MovementModeDefinition {
  key: string;
  /** Its XMLIDs. */
  heroDesigner: readonly string[];
  pointsPerMetre: number;
  /** Without this it does. */
  costsEnd?(edition: Edition): boolean;
  /** Whoever has it on is off the ground, and is knocked further back. */
  airborne?: boolean;
}

export function defineMovementMode(definition: MovementModeDefinition): MovementModeDefinition {
  return definition;
}
