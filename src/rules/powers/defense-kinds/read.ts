import { addUp } from "../../core/total";
import { DEFAULT_DEFENSE } from "../defaults";
import { pointsOf } from "../defenses";
import type { StoredDefense } from "../stored";
import { DEFENSE_KINDS } from ".";
import type { DefenseField, DefenseKindDefinition } from "./define";
import { mixed } from "./mixed";

/** A kind that this release does not know has every field. */
export function defenseKindOf({ kind }: StoredDefense): DefenseKindDefinition {
  return DEFENSE_KINDS[kind] ?? mixed;
}

/** A defense with only the fields of its kind. What was typed for another kind stays stored, in case it is changed back. */
export function readDefense(stored: StoredDefense): StoredDefense {
  const { fields, resistant = false } = defenseKindOf(stored);
  const blanks = mixed.fields
    .filter((field) => !fields.includes(field))
    .map((field: DefenseField) => [field, DEFAULT_DEFENSE[field]] as const);
  return {
    ...stored,
    ...Object.fromEntries(blanks),
    resistant: fields.includes("resistant") ? stored.resistant : resistant,
  };
}

/** Whether it takes anything off a hit, as Knockback Resistance and Deflection do not. */
export function stopsDamage(defense: StoredDefense): boolean {
  return pointsOf(defense) + addUp([...Object.values(defense.negation), ...Object.values(defense.reduction)]) > 0;
}
