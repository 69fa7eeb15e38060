import { movementWarnings } from "../../../rules/character/item-warnings";
import { STORED_LIMITS } from "../../../rules/core/limits";
import { MOVEMENT_MODES } from "../../../rules/powers/movement-modes";
import type { StoredMovement } from "../../../rules/powers/stored";
import { fieldMaker } from "../../fields";
import type { Translate } from "../../text";
import { modeName, movementSummary } from "../power-summaries";
import type { ItemForm } from "./common";
import type { ItemContext } from "./context";
import { powerForm, pricedPower } from "./power";

export function movementForm(t: Translate, movement: StoredMovement, context: ItemContext): ItemForm {
  const make = fieldMaker(t);
  const priced = pricedPower({ type: "movement", system: movement }, context);
  const mode = MOVEMENT_MODES[movement.mode];
  const fields = [
    make.select("mode", Object.keys(MOVEMENT_MODES), movement.mode, (each) => modeName(t, each)),
    make.distance("metres", movement.metres, STORED_LIMITS.points, context.worldEdition),
  ];
  return powerForm(t, priced, context, {
    traits: [movementSummary(t, movement, context.worldEdition)],
    warnings: movementWarnings(movement, priced.build, priced.framework),
    sections: [{ key: "effect", about: mode && t(`movementMode.${mode.key}.hint`), fields }],
  });
}
