/** The roll of a complication or a perk, on its row and on its own sheet. */
import { TRAIT_ROLL_KINDS, traitRollFields, traitRollKind } from "../../rules/character/trait-rolls";
import { STORED_LIMITS } from "../../rules/core/limits";
import type { StoredTrait } from "../../rules/powers/stored";
import { type Field, fieldMaker } from "../fields";
import type { Translate } from "../text";

/** By the field that it rolls, a button's `data-use`. */
const USES = { needs: "traitRoll", recovery: "traitRecovery", dice: "traitDamage" };

export function traitRollButtons(t: Translate, { roll }: StoredTrait): { use: string; label: string }[] {
  return traitRollFields(traitRollKind(roll))
    .filter((field) => roll[field] > 0)
    .map((field) => ({ use: USES[field], label: t(`traitRoll.button.${field}`, { value: roll[field] }) }));
}

export function traitRollSection(
  t: Translate,
  { roll, category }: StoredTrait,
): { key: string; used: boolean; fields: Field[] } {
  const make = fieldMaker(t);
  const numbers = traitRollFields(traitRollKind(roll)).map((field) =>
    make.hinted(make.number(`roll.${field}`, roll[field], field === "dice" ? STORED_LIMITS.dcs : STORED_LIMITS.roll)),
  );
  const kinds = make.select("roll.kind", ["", ...TRAIT_ROLL_KINDS], roll.kind, (kind) =>
    t(`traitRoll.kind.${kind || "none"}`),
  );
  return { key: "roll", used: roll.kind !== "" || category === "complication", fields: [kinds, ...numbers] };
}
