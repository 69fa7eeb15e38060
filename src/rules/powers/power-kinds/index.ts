import { registryOf } from "../registry";
import type { PowerDefinition } from "./define";
import { absorption } from "./absorption";
import { characteristic } from "./characteristic";
import { damageResistance } from "./damage-resistance";
import { densityIncrease } from "./density-increase";
import { desolidification } from "./desolidification";
import { duplication } from "./duplication";
import { enduranceReserve } from "./endurance-reserve";
import { growth } from "./growth";
import { lifeSupport } from "./life-support";
import { multiform } from "./multiform";
import { other } from "./other";
import { shrinking } from "./shrinking";
import { stretching } from "./stretching";
import { summon } from "./summon";

/** Every power that is no attack, defense or movement, in the order in which they are offered. */
export const POWER_KINDS = registryOf<PowerDefinition>([
  characteristic,
  damageResistance,
  densityIncrease,
  growth,
  shrinking,
  stretching,
  desolidification,
  absorption,
  enduranceReserve,
  lifeSupport,
  multiform,
  duplication,
  summon,
  other,
]);
