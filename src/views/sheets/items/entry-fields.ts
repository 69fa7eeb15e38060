/** The controls for the fields of a registry's entry. */
import type { ItemWarning } from "../../../rules/character/item-warnings";
import { misfits, type PowerField } from "../../../rules/powers/fields";
import { type Field, inWorldUnits, withStray } from "../../fields";
import { type Entry, fieldLabel, optionLabel } from "../../power-fields";
import { options, type Translate } from "../../text";
import { choicesOf, type ItemContext } from "./context";

type Stored = Partial<Record<string, unknown>>;
type Control = Omit<Field, "name" | "label">;

function choiceList(t: Translate, type: "item" | "actor", id: string, context: ItemContext): Control {
  const choices = [{ id: "", name: t("sheet.none") }, ...choicesOf(context, type)];
  const listed = choices.map((choice) => ({ value: choice.id, label: choice.name, selected: choice.id === id }));
  return {
    type: "select",
    accepts: type,
    hint: t(`sheet.drop.${type}`),
    options: withStray(listed, id, t(`sheet.unlisted.${type}`)),
  };
}

/** A stored number or choice that does not fit is shown as it is, so that any value that does fit is a change. */
function controlFor(
  t: Translate,
  field: PowerField,
  stored: unknown,
  label: (option: string | number) => string,
  context: ItemContext,
): Control {
  const word = typeof stored === "string" ? stored : "";
  switch (field.type) {
    case "number":
      return { type: "number", value: typeof stored === "number" ? stored : null, limits: field.limits };
    case "choice": {
      const current = typeof stored === "number" ? stored : word;
      return { type: "select", options: withStray(options(field.options, current, label), current) };
    }
    case "flag":
      return { type: "checkbox", value: typeof stored === "boolean" ? stored : field.initial };
    case "text":
      return { type: "text", value: word };
    default:
      return choiceList(t, field.type, word, context);
  }
}

/** Each control is named `prefix` and then its field. */
export function entryFields(t: Translate, entry: Entry, stored: Stored, prefix: string, context: ItemContext): Field[] {
  return Object.entries(entry.fields).map(([name, field]) => {
    const control = {
      name: `${prefix}.${name}`,
      label: fieldLabel(t, entry, name),
      ...controlFor(t, field, stored[name] ?? field.initial, (option) => optionLabel(t, entry, name, option), context),
    };
    return field.type === "number" && field.isDistance?.(stored)
      ? inWorldUnits(t, control, context.worldEdition)
      : control;
  });
}

export function misfitWarnings(t: Translate, entry: Entry, stored: Stored): ItemWarning[] {
  return misfits(entry.fields, stored).map((name) => {
    const { type, initial = "" } = entry.fields[name] ?? {};
    const isOption = type === "choice" && typeof initial !== "boolean";
    const value = stored[name];
    const values = {
      entry: t(entry.name ?? `${entry.path}.name`),
      label: fieldLabel(t, entry, name),
      value: typeof value === "string" ? value : JSON.stringify(value),
      used: isOption ? optionLabel(t, entry, name, initial) : String(initial || t("sheet.none")),
    };
    return { code: "badValue", values };
  });
}
