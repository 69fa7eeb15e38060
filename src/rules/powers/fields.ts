/** The fields of a power or a modifier. Its form, its stored values and its import all follow from them. */
import type { Limits } from "../core/limits";
import { TOLERANCE } from "../core/rounding";

export interface NumberField {
  type: "number";
  initial: number;
  limits: Limits;
  /** It shrinks and grows with the power's points, when those are Drained or pushed. */
  scales: boolean;
  /** Whether it holds metres, given the entry's values. */
  isDistance?: (values: Partial<Record<string, unknown>>) => boolean;
}

export interface ChoiceField<Option extends string | number = string | number> {
  type: "choice";
  initial: Option;
  options: readonly Option[];
}

/** Free text, the id of another item of the same character, or an actor's UUID. */
interface TextField {
  type: "text" | "item" | "actor";
  initial: string;
}

export interface FlagField {
  type: "flag";
  initial: boolean;
}

/** `words` is the field's place in the language file, where several powers share it. */
export type PowerField = (NumberField | ChoiceField | TextField | FlagField) & { words?: string };
export type Fields = Record<string, PowerField>;
export type Values<Of extends Fields = Fields> = { [Name in keyof Of]: Of[Name]["initial"] };

export function whole(min: number, max: number, initial = min): NumberField {
  return { type: "number", initial, limits: { min, max, step: 1 }, scales: false };
}

/** A number that says how strong the power is. */
export function levels(min: number, max: number, initial = min): NumberField {
  return { ...whole(min, max, initial), scales: true };
}

/** A number of metres, which is typed and shown in the world's units. */
export function distance(field: NumberField, isDistance: NumberField["isDistance"] = () => true): NumberField {
  return { ...field, isDistance };
}

export function choice<const Option extends string | number>(
  options: readonly Option[],
  initial: NoInfer<Option>,
): ChoiceField<Option> {
  return { type: "choice", initial, options };
}

export function text(initial = ""): TextField {
  return { type: "text", initial };
}

export const ITEM: TextField = { type: "item", initial: "" };
export const ACTOR: TextField = { type: "actor", initial: "" };
export const FLAG: FlagField = { type: "flag", initial: false };

function fits(field: PowerField, value: unknown): boolean {
  if (field.type === "choice") return field.options.some((option) => option === value);
  if (field.type !== "number") return typeof value === typeof field.initial;
  return Number.isInteger(value) && Number(value) >= field.limits.min && Number(value) <= field.limits.max;
}

/** Each field's stored value, or its initial one where nothing is stored that fits. */
export function readValues(fields: Fields, stored: Partial<Record<string, unknown>>): Values {
  const entries = Object.entries(fields).map(([name, field]) => [
    name,
    fits(field, stored[name]) ? stored[name] : field.initial,
  ]);
  return Object.fromEntries(entries) as Values;
}

/** The names of the fields whose stored values do not fit, as a macro or a later release may leave them. */
export function misfits(fields: Fields, stored: Partial<Record<string, unknown>>): string[] {
  return Object.entries(fields).flatMap(([name, field]) => (name in stored && !fits(field, stored[name]) ? name : []));
}

export function isScalable(fields: Fields): boolean {
  return Object.values(fields).some((field) => field.type === "number" && field.scales);
}

/** The values of a power that works at this share of its points. Only whole levels count. */
export function scaledValues(fields: Fields, values: Values, share: number): Values {
  const entries = Object.entries(values).map(([name, value]) => {
    const field = fields[name];
    const scales = field?.type === "number" && field.scales;
    return [name, scales ? Math.trunc(Number(value) * share * (1 + TOLERANCE)) : value];
  });
  return Object.fromEntries(entries) as Values;
}
