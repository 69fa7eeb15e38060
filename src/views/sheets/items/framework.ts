import { frameworkWarnings } from "../../../rules/character/item-warnings";
import { unplayedModifiers } from "../../../rules/character/left-to-gm";
import { ownedPowers, parentsOf } from "../../../rules/character/owned-powers";
import { STORED_LIMITS } from "../../../rules/core/limits";
import { isOneOf } from "../../../rules/core/one-of";
import { buildOf, type PricedModifier } from "../../../rules/powers/build";
import { DEFAULT_OTHER_POWER } from "../../../rules/powers/defaults";
import { FRAMEWORK_KINDS } from "../../../rules/powers/power";
import type { StoredFramework } from "../../../rules/powers/stored";
import { fieldMaker, when } from "../../fields";
import { namesText, type Translate } from "../../text";
import { frameworkSummary } from "../power-summaries";
import type { ItemForm } from "./common";
import { frameworksOf, type ItemContext, pricingEdition } from "./context";
import { frameworkCosts } from "./costs";
import { modifierList, modifierWarnings } from "./modifier-list";
import { parentField, startsOnField } from "./power";

/** Whether a named modifier is played depends on the power that inherits it. A list's switch plays its custom limitations. */
function modifiersOf(framework: StoredFramework, context: ItemContext): PricedModifier[] {
  const parents = parentsOf(frameworksOf(context), framework);
  const member = { ...DEFAULT_OTHER_POWER, modifiers: framework.modifiers };
  return buildOf({ type: "power", system: member }, pricingEdition(context), parents).modifiers.map((modifier) => {
    const { key, definition, value, from, leftToGm } = modifier;
    const isSwitched = value < 0 && (framework.kind === "list" || from !== "");
    return { ...modifier, leftToGm: key === "custom" ? leftToGm && !isSwitched : !definition };
  });
}

function membersText(t: Translate, { id, owner }: ItemContext): string {
  const members = (owner ? ownedPowers(owner.items) : []).filter(({ system }) =>
    parentsOf(owner?.items.framework ?? [], system).some((parent) => parent.id === id),
  );
  const names = members.map(({ name }) => name);
  return names.length > 0 ? t("sheet.members", { names: namesText(t, names) }) : t("sheet.noMembers");
}

export function frameworkForm(t: Translate, framework: StoredFramework, context: ItemContext): ItemForm {
  const make = fieldMaker(t);
  const { kind } = framework;
  const modifiers = modifiersOf(framework, context);
  const values = modifiers.map(({ value }) => value);
  const fields = [
    make.select("kind", FRAMEWORK_KINDS, kind, (each) => t(`frameworkKind.${each}.name`)),
    ...when(kind !== "list", make.number("reserve", framework.reserve, STORED_LIMITS.points)),
    ...parentField(t, "list", framework.list, context),
    ...startsOnField(t, framework, context),
  ];
  const about = [...(isOneOf(FRAMEWORK_KINDS, kind) ? [t(`frameworkKind.${kind}.hint`)] : []), membersText(t, context)];
  return {
    summary: frameworkSummary(t, framework),
    warnings: [...frameworkWarnings(framework), ...modifierWarnings(t, framework.modifiers, modifiers)],
    leftToGm: unplayedModifiers({ modifiers }),
    switched: true,
    sections: [
      { key: "framework", about: about.join(" "), fields },
      { key: "modifiers", fields: [], modifiers: modifierList(t, framework.modifiers, modifiers, null, context) },
      ...when(kind !== "list", { key: "cost", fields: [], costs: frameworkCosts(t, framework, values) }),
    ],
  };
}
