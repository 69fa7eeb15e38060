import { unitOf } from "../rules/core/distance";
import type { Limits } from "../rules/core/limits";
import type { Edition } from "../rules/core/ruleset";
import { type Option, options, type Translate } from "./text";

/** One control of a sheet. `name` is its path in the document. */
export interface Field {
  type: "number" | "text" | "dice" | "checkbox" | "select";
  name: string;
  label: string;
  hint?: string;
  value?: string | number | boolean | null;
  limits?: Limits;
  /** Set on a distance. Its value and limits are in the world's units, and what is typed is saved times this. */
  metresPerUnit?: number;
  /** Set on a number that may be left blank, to what a blank stands for. */
  placeholder?: string;
  options?: Option[];
  /** It takes two columns. */
  wide?: boolean;
  /** The type of document that may be dropped on its sheet to choose it. */
  accepts?: "item" | "actor";
  /** What it is in play, where an effect, a power, a Drain or an Aid makes that differ from the stored value shown. */
  inPlay?: string;
}

interface FieldGroup {
  legend: string;
  fields: Field[];
}

const FIELDS_IN_A_ROW = 3;

/** Ticks look untidy among boxes, so each kind has rows of its own, unless all fit in one. */
export function inRows({ legend, fields }: FieldGroup): { legend: string; rows: Field[][] } {
  const ticks = fields.filter(({ type }) => type === "checkbox");
  const boxes = fields.filter((field) => !ticks.includes(field));
  const rows = fields.length <= FIELDS_IN_A_ROW ? [[...boxes, ...ticks]] : [boxes, ticks];
  return { legend, rows: rows.filter((row) => row.length > 0) };
}

export function when<Shown>(applies: boolean, ...shown: Shown[]): Shown[] {
  return applies ? shown : [];
}

/** A value from a macro or a later release is shown, not silently replaced. */
export function withStray(known: Option[], current: string | number, label = String(current)): Option[] {
  return known.some(({ selected }) => selected) ? known : [...known, { value: String(current), label, selected: true }];
}

/** A number field of metres, as it is typed in a world of this edition. Halving is exact, so nothing is rounded. */
export function inWorldUnits(t: Translate, field: Field, edition: Edition): Field {
  const { label, value, limits } = field;
  const { unit, metres } = unitOf(edition);
  return {
    ...field,
    label: t(`typedDistance.${unit}`, { label }),
    value: typeof value === "number" ? value / metres : value,
    limits: limits && { min: limits.min / metres, max: limits.max / metres, step: limits.step / metres },
    metresPerUnit: metres,
  };
}

interface FieldMaker {
  text(path: string, value: string): Field;
  number(path: string, value: number | null, limits: Limits): Field;
  /** `metres` and `limits` are as they are stored, and `edition` is the world's. */
  distance(path: string, metres: number, limits: Limits, edition: Edition): Field;
  checkbox(path: string, value: boolean): Field;
  select<Value extends string | number>(
    path: string,
    values: readonly Value[],
    current: string | number,
    label: (value: Value) => string,
  ): Field;
  /** Adds the line of help that the language file has for a field. */
  hinted(field: Field): Field;
}

/** Paths are below `system`, and labels are found by path. */
export function fieldMaker(t: Translate): FieldMaker {
  const named = (path: string) => ({ name: `system.${path}`, label: t(`field.${path}`) });
  return {
    text: (path, value) => ({ type: "text", ...named(path), value }),
    number: (path, value, limits) => ({ type: "number", ...named(path), value, limits }),
    distance: (path, value, limits, edition) =>
      inWorldUnits(
        t,
        { type: "number", name: `system.${path}`, label: t(`distanceOf.${path}`), value, limits },
        edition,
      ),
    checkbox: (path, value) => ({ type: "checkbox", ...named(path), value }),
    select: (path, values, current, label) => ({
      type: "select",
      ...named(path),
      options: withStray(options(values, current, label), current),
    }),
    hinted: (field) => ({ ...field, hint: t(field.name.replace("system.", "hint.")) }),
  };
}
