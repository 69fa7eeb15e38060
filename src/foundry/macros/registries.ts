import { KINDS } from "../../rules/powers/attack-kinds";
import { DEFENSE_KINDS } from "../../rules/powers/defense-kinds";
import { ACTOR, choice, FLAG, ITEM, levels, text, whole } from "../../rules/powers/fields";
import { MANEUVER_KINDS } from "../../rules/powers/maneuver-kinds";
import { MODIFIERS } from "../../rules/powers/modifiers";
import { MOVEMENT_MODES } from "../../rules/powers/movement-modes";
import { POWER_KINDS } from "../../rules/powers/power-kinds";
import { add, multiply } from "../../rules/powers/power-kinds/define";

/** `CONFIG.SEGMENT_TWELVE`: the registries that the rules themselves read, and the helpers that their entries use. */
export const REGISTRIES = Object.freeze({
  powerKinds: POWER_KINDS,
  modifiers: MODIFIERS,
  defenseKinds: DEFENSE_KINDS,
  movementModes: MOVEMENT_MODES,
  // Cards store these keys and are checked against them, so a module can read them and cannot add to them.
  attackKinds: Object.freeze({ ...KINDS }),
  maneuverKinds: Object.freeze({ ...MANEUVER_KINDS }),
  fields: Object.freeze({ whole, levels, choice, text, FLAG, ITEM, ACTOR }),
  grants: Object.freeze({ add, multiply }),
});
