import { registryOf } from "../registry";
import type { DefenseKindDefinition } from "./define";
import { armor } from "./armor";
import { combatLuck } from "./combat-luck";
import { damageNegation } from "./damage-negation";
import { damageReduction } from "./damage-reduction";
import { deflection } from "./deflection";
import { flashDefense } from "./flash-defense";
import { forceField } from "./force-field";
import { forceWall } from "./force-wall";
import { knockbackResistance } from "./knockback-resistance";
import { mentalDefense } from "./mental-defense";
import { mixed } from "./mixed";
import { normalDefense } from "./normal-defense";
import { powerDefense } from "./power-defense";

/** Every kind of defense, in the order in which they are offered. */
export const DEFENSE_KINDS = registryOf<DefenseKindDefinition>([
  armor,
  forceField,
  forceWall,
  normalDefense,
  mentalDefense,
  powerDefense,
  flashDefense,
  combatLuck,
  knockbackResistance,
  damageReduction,
  damageNegation,
  deflection,
  mixed,
]);
