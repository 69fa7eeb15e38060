import type { StoredItems } from "../../../rules/powers/stored";
import { type Field, inRows } from "../../fields";
import type { Answers } from "../../prompt";
import type { Translate } from "../../text";
import { frameworkForm, levelsForm, movementForm, skillForm, traitForm } from "./abilities";
import { attackForm } from "./attack";
import type { ItemContext, ItemForm } from "./common";
import { defenseForm } from "./defense";
import { maneuverForm } from "./maneuver";

export interface ItemView {
  summary: string;
  problem: string | null;
  warnings: string[];
  groups: { key: string; legend: string; rows: Field[][]; folds: boolean; open: boolean }[];
  notes: string;
}

const FORMS: {
  [Type in keyof StoredItems]: (t: Translate, stored: StoredItems[Type], context: ItemContext) => ItemForm;
} = {
  attack: attackForm,
  maneuver: maneuverForm,
  defense: defenseForm,
  movement: movementForm,
  skill: skillForm,
  levels: levelsForm,
  framework: frameworkForm,
  trait: traitForm,
};

export function itemView<Type extends keyof StoredItems>(
  t: Translate,
  type: Type,
  stored: StoredItems[Type],
  context: ItemContext,
): ItemView {
  const { summary, problem = null, warnings, sections } = FORMS[type](t, stored, context);
  return {
    summary,
    problem,
    warnings: warnings.map(({ code, field, values }) =>
      t(`itemWarning.${code}`, { ...values, ...(field && { label: t(`field.${field}`) }) }),
    ),
    groups: sections.map(({ key, fields, used }) => ({
      key,
      ...inRows({ legend: t(`group.${key}`), fields }),
      folds: used !== undefined,
      open: used === true,
    })),
    notes: stored.notes,
  };
}

/** An item as it would be if its form were saved now. A list gives its numbers as text. */
export function asTyped<Stored extends object>(stored: Stored, typed: Answers, path = "system"): Stored {
  const entries = Object.entries(stored).map(([key, old]: [string, unknown]) => {
    const name = `${path}.${key}`;
    if (typeof old === "object" && old !== null) return [key, asTyped(old, typed, name)];
    const value = typed[name] ?? old;
    return [key, typeof old === "number" ? Number(value) : value];
  });
  return Object.fromEntries(entries) as Stored;
}
