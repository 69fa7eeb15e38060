/** The part of a sheet that attacks, defenses, movement and other powers share: modifiers, cost and source. */
import { leftToGm, unplayedModifiers } from "../../../rules/character/left-to-gm";
import { endForFullMove } from "../../../rules/character/movement-end";
import { parentsOf } from "../../../rules/character/owned-powers";
import { STORED_LIMITS } from "../../../rules/core/limits";
import { remarkIf } from "../../../rules/core/remark";
import { type Build, buildOf, type Parent, upkeepOf } from "../../../rules/powers/build";
import type { PowerLevel } from "../../../rules/powers/level";
import { DEVICE_PUSH_LIMITS } from "../../../rules/powers/power";
import { SLOT_CLASSES, usualSlotClass } from "../../../rules/powers/slot-classes";
import type { StoredFramework, StoredPower, TypedPower } from "../../../rules/powers/stored";
import { type Field, fieldMaker, when } from "../../fields";
import type { Translate } from "../../text";
import { endText } from "../power-summaries";
import type { ItemForm, Section } from "./common";
import { frameworksOf, type ItemContext, pricingEdition } from "./context";
import { powerCosts } from "./costs";
import { modifierList, modifierWarnings } from "./modifier-list";

/** A power with its price, and the framework that it is a slot of. */
interface PricedPower {
  power: TypedPower;
  build: Build;
  framework: StoredFramework | null;
}

/** What a type of power brings to its sheet. */
interface OwnPart extends Pick<ItemForm, "warnings" | "sections" | "problem"> {
  traits: string[];
  level?: PowerLevel;
}

export function pricedPower(power: TypedPower, context: ItemContext): PricedPower {
  const frameworks = frameworksOf(context);
  return {
    power,
    build: buildOf(power, pricingEdition(context), parentsOf(frameworks, power.system)),
    framework: frameworks.find(({ id }) => id === power.system.framework)?.system ?? null,
  };
}

/** A choice among its owner's frameworks or lists, if there are any. An id from another character is none. */
export function parentField(t: Translate, path: "framework" | "list", current: string, context: ItemContext): Field[] {
  const suits = ({ id, system }: Parent): boolean =>
    id !== context.id && (system.kind === "list") === (path === "list");
  const parents = frameworksOf(context).filter((parent) => suits(parent) || parent.id === current);
  const names = new Map([["", t("sheet.none")], ...parents.map(({ id, name }) => [id, name] as const)]);
  const label = (id: string): string => names.get(id) ?? id;
  return when(
    parents.length > 0,
    fieldMaker(t).select(path, [...names.keys()], names.has(current) ? current : "", label),
  );
}

function sourceFields(t: Translate, { power, framework }: PricedPower, context: ItemContext): Field[] {
  const make = fieldMaker(t);
  const { system } = power;
  const slotClass = make.select("slotClass", ["", ...SLOT_CLASSES], system.slotClass, (each) =>
    each ? t(`slotClass.${each}`) : t("sheet.usualClass", { usual: t(`slotClass.${usualSlotClass(power)}`) }),
  );
  return [
    ...parentField(t, "framework", system.framework, context),
    ...when(framework !== null, make.hinted(slotClass)),
    ...parentField(t, "list", system.list, context),
    ...when(framework?.kind === "multipower", make.hinted(make.checkbox("fixed", system.fixed))),
  ];
}

/** An item with an owner is switched from its banner, since that may take time, a charge or a roll. */
export function startsOnField(t: Translate, { active }: Pick<StoredPower, "active">, { owner }: ItemContext): Field[] {
  return when(owner === null, fieldMaker(t).checkbox("active", active));
}

/** A field that does not apply stays in view while it is set, so that it can be cleared. */
function costFields(t: Translate, { power: { type, system }, build }: PricedPower, context: ItemContext): Field[] {
  const make = fieldMaker(t);
  const { extraPoints, minimal, device, devicePush } = system;
  const pushable = type === "attack" || type === "movement" || build.end > 0;
  return [
    make.hinted(make.number("extraPoints", extraPoints, STORED_LIMITS.extraPoints)),
    ...when(device, make.select("devicePush", DEVICE_PUSH_LIMITS, devicePush, String)),
    ...when(pushable || device, make.hinted(make.checkbox("device", device))),
    ...when(upkeepOf(build) > 0 || minimal, make.hinted(make.checkbox("minimal", minimal))),
    ...when(build.switched, ...startsOnField(t, system, context)),
  ];
}

export function powerForm(t: Translate, priced: PricedPower, context: ItemContext, own: OwnPart): ItemForm {
  const { power, build, framework } = priced;
  const { modifiers } = power.system;
  const { traits, level, problem } = own;
  const source = sourceFields(t, priced, context);
  const points = t("sheet.activePoints", { points: level?.activePoints ?? build.price.activePoints });
  const end = power.type === "movement" ? endForFullMove(build, power.system.metres) : (level?.end ?? build.end);
  const sections: Section[] = [
    { key: "modifiers", fields: [], modifiers: modifierList(t, modifiers, build.modifiers, build.powerClass, context) },
    { key: "cost", fields: costFields(t, priced, context), costs: powerCosts(t, power, build, framework, level) },
    ...when(source.length > 0, { key: "source", fields: source }),
  ];
  return {
    summary: problem
      ? t("sheet.unusable")
      : [...traits, points, ...when(end > 0 || level !== undefined, endText(t, build, end))].join(" · "),
    problem,
    warnings: [...own.warnings, ...modifierWarnings(t, modifiers, build.modifiers)],
    leftToGm: context.owner
      ? leftToGm(context.owner, build)
      : [...remarkIf(build.leftToGm, "effect"), ...unplayedModifiers(build)],
    switched: build.switched,
    sections: [...own.sections, ...sections],
  };
}
