/** What the sheets of several item types share. */
import type { ItemWarning } from "../../../rules/character/item-warnings";
import { STORED_LIMITS } from "../../../rules/core/limits";
import type { Edition } from "../../../rules/core/ruleset";
import { DEVICE_PUSH_LIMITS, FOCI } from "../../../rules/powers/power";
import { SLOT_CLASSES } from "../../../rules/powers/slot-classes";
import type { StoredDevice, StoredFramework, StoredPower, StoredUpkeep } from "../../../rules/powers/stored";
import { type Field, fieldMaker, when } from "../../fields";
import type { Translate } from "../../text";

export interface Section {
  /** Its heading is found by this. */
  key: string;
  fields: Field[];
  /** Set on a section that most items leave alone, which starts folded unless this is true. */
  used?: boolean;
}

/** What one type of item puts on its sheet. */
export interface ItemForm {
  summary: string;
  /** Why it cannot be used at all. */
  problem?: string;
  warnings: ItemWarning[];
  sections: Section[];
}

/** What an item's numbers depend on. An item with no owner has no STR and takes the world's edition. */
export interface ItemContext {
  worldEdition: Edition;
  ownerEdition: Edition;
  ownerStr: number;
  frameworks: { id: string; name: string; system: StoredFramework }[];
}

export function frameworkOf(item: StoredPower, { frameworks }: ItemContext): StoredFramework | null {
  return frameworks.find(({ id }) => id === item.framework)?.system ?? null;
}

/** `rolled` is false where something else stands in for the activation roll. */
export function sourceSection(
  t: Translate,
  item: StoredPower,
  context: ItemContext,
  usual: string,
  rolled = true,
): Section {
  const make = fieldMaker(t);
  const names = new Map([["", t("sheet.none")], ...context.frameworks.map(({ id, name }) => [id, name] as const)]);
  const framework = frameworkOf(item, context);
  const slotClass = make.select("slotClass", ["", ...SLOT_CLASSES], item.slotClass, (each) =>
    each ? t(`slotClass.${each}`) : t("sheet.usualClass", { usual: t(`slotClass.${usual}`) }),
  );
  const fields = [
    make.select("focus", FOCI, item.focus, (focus) => t(`focus.${focus}`)),
    ...when(item.focus !== "none", make.hinted(make.text("focusName", item.focusName))),
    ...when(rolled, make.hinted(make.number("activation", item.activation, STORED_LIMITS.activation))),
    make.hinted(make.number("points", item.points, STORED_LIMITS.activePoints)),
    ...when(
      names.size > 1,
      make.select("framework", [...names.keys()], framework ? item.framework : "", (id) => names.get(id) ?? id),
    ),
    ...when(framework !== null, make.hinted(slotClass)),
    ...when(framework?.kind === "multipower", make.hinted(make.checkbox("fixed", item.fixed))),
  ];
  return { key: "source", fields };
}

export function deviceFields(t: Translate, { device, devicePush }: StoredDevice): Field[] {
  const make = fieldMaker(t);
  return [
    make.hinted(make.checkbox("device", device)),
    ...when(device, make.select("devicePush", DEVICE_PUSH_LIMITS, devicePush, String)),
  ];
}

export function upkeepSection(t: Translate, power: StoredUpkeep, pushable = true): Section {
  const { active, upkeep, minimal, device } = power;
  const make = fieldMaker(t);
  const fields = [
    make.number("upkeep", upkeep, STORED_LIMITS.points),
    make.checkbox("active", active),
    ...when(upkeep > 0, make.hinted(make.checkbox("minimal", minimal))),
    ...when(pushable || device, ...deviceFields(t, power)),
  ];
  return { key: "cost", fields };
}
