import { registryOf } from "../registry";
import type { MovementModeDefinition } from "./define";
import { flight } from "./flight";
import { gliding } from "./gliding";
import { leaping } from "./leaping";
import { other } from "./other";
import { swimming } from "./swimming";
import { swinging } from "./swinging";
import { teleport } from "./teleport";

/** Every way to move that is bought as a power. Running is the character's own. */
export const MOVEMENT_MODES = registryOf<MovementModeDefinition>([
  flight,
  gliding,
  leaping,
  swimming,
  swinging,
  teleport,
  other,
]);
