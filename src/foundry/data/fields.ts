import type { Limits } from "../../rules/core/limits";
import { SCHEMA_VERSION } from "../../rules/core/migrations";

const { ArrayField, BooleanField, HTMLField, NumberField, StringField } = foundry.data.fields;

/** Every option is stated, since Foundry's defaults differ from field to field. */
const PRESENT = { required: true, nullable: false } as const;

export function number(initial: number, limits?: Limits) {
  return new NumberField({ ...PRESENT, initial, integer: limits?.step === 1, min: limits?.min, max: limits?.max });
}

export function optionalNumber({ min, max }: Limits) {
  return new NumberField({ required: true, nullable: true, initial: null, integer: true, min, max });
}

/** Never with `choices`: a word that this release does not know would make the whole document invalid. */
export function text(initial = "") {
  return new StringField({ ...PRESENT, blank: true, initial });
}

/** Its path must be among the manifest's `htmlFields`, or the server does not sanitise it. */
export function html() {
  return new HTMLField({ ...PRESENT, blank: true, initial: "" });
}

export function flag(initial = false) {
  return new BooleanField({ ...PRESENT, initial });
}

/** Arrays are replaced whole, which v13 and v14 do alike; they differ in how a key is deleted. */
export function list<Element extends foundry.data.fields.DataField.Any>(element: Element) {
  return new ArrayField(element, { ...PRESENT, initial: () => [] });
}

/** Plain data that the rules check when they read it. */
export function record() {
  return new foundry.data.fields.ObjectField({ ...PRESENT, initial: () => ({}) });
}

export function schemaVersion() {
  return number(SCHEMA_VERSION);
}
