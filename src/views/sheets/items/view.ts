import type { PricedItem } from "../../../rules/character/costs";
import { isSwitchedOn } from "../../../rules/clock/power-use";
import type { StoredItems } from "../../../rules/powers/stored";
import { costField } from "../../campaign/cost-field";
import { type Field, inRows } from "../../fields";
import { leftToGmLine } from "../../modifiers";
import type { Translate } from "../../text";
import { levelsForm, skillForm, traitForm } from "./abilities";
import { attackForm } from "./attack";
import type { ItemForm, Section } from "./common";
import { frameworksOf, type ItemContext, pricingEdition } from "./context";
import { defenseForm } from "./defense";
import { frameworkForm } from "./framework";
import { maneuverForm } from "./maneuver";
import { movementForm } from "./movement";
import { otherPowerForm } from "./other-power";

interface GroupView extends Omit<Section, "fields" | "used"> {
  legend: string;
  rows: Field[][];
  folds: boolean;
  open: boolean;
}

export interface ItemView {
  summary: string;
  /** Null unless it has a switch and an owner. */
  toggle: { active: boolean } | null;
  problem: string | null;
  warnings: string[];
  leftToGm: string | null;
  groups: GroupView[];
  notes: string;
}

const FORMS: {
  [Type in keyof StoredItems]: (t: Translate, stored: StoredItems[Type], context: ItemContext) => ItemForm;
} = {
  attack: attackForm,
  maneuver: maneuverForm,
  defense: defenseForm,
  movement: movementForm,
  power: otherPowerForm,
  skill: skillForm,
  levels: levelsForm,
  framework: frameworkForm,
  trait: traitForm,
};

/** Every item has a cost. It joins a power's working, and otherwise comes before the folds. */
function withCost(sections: readonly Section[], cost: Field): Section[] {
  if (sections.some(({ key }) => key === "cost")) {
    return sections.map((section) =>
      section.key === "cost" ? { ...section, fields: [cost, ...section.fields] } : section,
    );
  }
  const folds = sections.filter(({ used }) => used !== undefined);
  return [...sections.filter((section) => !folds.includes(section)), { key: "cost", fields: [cost] }, ...folds];
}

export function itemView<Type extends keyof StoredItems>(
  t: Translate,
  type: Type,
  stored: StoredItems[Type],
  context: ItemContext,
): ItemView {
  const { summary, problem = null, warnings, leftToGm = [], switched, sections } = FORMS[type](t, stored, context);
  const { owner, id, name } = context;
  const item = { type, name, system: stored } as PricedItem;
  const cost = costField(t, item, pricingEdition(context), frameworksOf(context), owner?.stored.characteristics.str);
  return {
    summary,
    toggle: switched && owner ? { active: isSwitchedOn(owner, id) } : null,
    problem,
    warnings: warnings.map(({ code, field, values }) =>
      t(`itemWarning.${code}`, { ...values, ...(field && { label: t(`field.${field}`) }) }),
    ),
    leftToGm: leftToGmLine(t, leftToGm),
    groups: withCost(sections, cost).map(({ fields, used, ...section }) => ({
      ...section,
      ...inRows({ legend: t(`group.${section.key}`), fields }),
      folds: used !== undefined,
      open: used === true,
    })),
    notes: stored.notes,
  };
}
