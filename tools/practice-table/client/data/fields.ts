/** Schema fields: cleaning casts and fills in, validation throws, initialising makes the value a document shows. */
import { type Data, deepClone, isData } from "../../shared/data";
import { violation } from "../core/strict";

export type Fields = Record<string, DataField>;

interface FieldOptions {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  choices?: unknown[] | Data | (() => unknown[] | Data);
  validate?: (value: unknown) => unknown;
  min?: number;
  max?: number;
  integer?: boolean;
  positive?: boolean;
  blank?: boolean;
  trim?: boolean;
}

export class ValidationError extends Error {}

function demand(condition: boolean, path: string, problem: string): asserts condition {
  if (!condition) throw new ValidationError(`${path} ${problem}`);
}

const adopted = new WeakSet<DataField>();

function adopt(field: DataField): void {
  if (adopted.has(field)) throw violation("A field belongs to one schema only; make a new one for each use.");
  adopted.add(field);
}

export abstract class DataField {
  constructor(readonly options: FieldOptions = {}) {}

  protected abstract cast(value: unknown, partial: boolean): unknown;
  protected abstract check(value: unknown, path: string): void;
  /** The value of a required field that names no initial one. */
  protected abstract empty(): unknown;

  clean(value: unknown, partial = false): unknown {
    if (value !== undefined) return value === null ? null : this.cast(value, partial);
    const { initial, required } = this.options;
    let filled = typeof initial === "function" ? (initial as () => unknown)() : initial;
    if (filled === undefined && required) filled = this.empty();
    return filled === undefined ? undefined : this.clean(filled);
  }

  validate(value: unknown, path: string): void {
    const { required, nullable, choices, validate } = this.options;
    demand(value !== undefined || !required, path, "may not be undefined");
    demand(value !== null || nullable === true, path, "may not be null");
    if (value === undefined || value === null) return;
    this.check(value, path);
    if (choices && value !== "") {
      const offered = typeof choices === "function" ? choices() : choices;
      const valid = Array.isArray(offered) ? offered.includes(value) : Object.hasOwn(offered, value as string);
      demand(valid, path, `has no choice ${JSON.stringify(value)}`);
    }
    demand(validate?.(value) !== false, path, "is not valid");
  }

  initialize(value: unknown): unknown {
    return deepClone(value);
  }

  /** A copy of a prepared value, which is not cleaned. */
  toObject(value: unknown): unknown {
    return deepClone(value);
  }
}

export class NumberField extends DataField {
  protected empty(): unknown {
    return this.options.nullable ? null : undefined;
  }

  protected cast(value: unknown): unknown {
    const { min = -Infinity, max = Infinity } = this.options;
    return Math.min(max, Math.max(min, Number(value)));
  }

  protected check(value: unknown, path: string): void {
    demand(Number.isFinite(value), path, "must be a finite number");
    demand(!this.options.integer || Number.isInteger(value), path, "must be an integer");
    demand(!this.options.positive || Number(value) > 0, path, "must be positive");
  }
}

export class StringField extends DataField {
  protected empty(): unknown {
    return "";
  }

  protected cast(value: unknown): unknown {
    return this.options.trim === false ? String(value) : String(value).trim();
  }

  protected check(value: unknown, path: string): void {
    demand(value !== "" || (this.options.blank ?? !this.options.choices), path, "may not be blank");
  }
}

export class HTMLField extends StringField {}

export class BooleanField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ required: true, ...options });
  }

  protected empty(): unknown {
    return false;
  }

  protected cast(value: unknown): unknown {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }

  protected check(value: unknown, path: string): void {
    demand(typeof value === "boolean", path, "must be a boolean");
  }
}

export class ObjectField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ required: true, ...options });
  }

  protected empty(): unknown {
    return {};
  }

  protected cast(value: unknown): unknown {
    return isData(value) ? value : {};
  }

  protected check(value: unknown, path: string): void {
    demand(isData(value), path, "must be an object");
  }
}

export class ArrayField extends DataField {
  constructor(
    readonly element: DataField,
    options: FieldOptions = {},
  ) {
    super({ required: true, ...options });
    adopt(element);
  }

  protected empty(): unknown {
    return [];
  }

  protected cast(value: unknown): unknown {
    if (isData(value)) violation("An array is replaced whole: an update cannot name one of its elements.");
    const elements = value instanceof Set || Array.isArray(value) ? [...(value as Iterable<unknown>)] : [value];
    return elements.map((element) => this.element.clean(element));
  }

  protected check(value: unknown, path: string): void {
    for (const [index, element] of (value as unknown[]).entries()) {
      this.element.validate(element, `${path}.${String(index)}`);
    }
  }
}

export class SchemaField extends DataField {
  constructor(
    readonly fields: Fields,
    options: FieldOptions = {},
  ) {
    super({ required: true, ...options });
    Object.values(fields).forEach(adopt);
  }

  protected empty(): unknown {
    return {};
  }

  /** Keys outside the schema are dropped. */
  protected cast(value: unknown, partial: boolean): unknown {
    const given = isData(value) ? value : {};
    const fields = Object.entries(this.fields).filter(([key]) => !partial || given[key] !== undefined);
    return Object.fromEntries(fields.map(([key, field]) => [key, field.clean(given[key], partial)]));
  }

  protected check(value: unknown, path: string): void {
    for (const [key, field] of Object.entries(this.fields)) field.validate((value as Data)[key], `${path}.${key}`);
  }

  override toObject(value: unknown): unknown {
    if (!isData(value)) return value;
    return Object.fromEntries(Object.entries(this.fields).map(([key, field]) => [key, field.toObject(value[key])]));
  }

  /** The paths in `changes` that cleaning would drop. */
  strangers(changes: Data, prefix = ""): string[] {
    return Object.entries(changes).flatMap(([name, value]) => {
      const key = name.replace(/^[-=]=/, "");
      const field = this.fields[key];
      if (!field) return [prefix + key];
      return field instanceof SchemaField && isData(value) ? field.strangers(value, `${prefix}${key}.`) : [];
    });
  }
}
