/** What an effect's change does to a prepared actor. Nothing is rounded, held within limits or checked. */
import { getProperty, setProperty } from "../../shared/data";
import { isV14 } from "../core/session";

export interface Change {
  key: string;
  value: string;
  type: string;
  phase: string;
  priority: number;
}

/** v14's types, by v13's modes. */
export const MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

export const PRIORITIES: Record<string, number> = {
  custom: 0,
  multiply: 10,
  add: 20,
  subtract: 20,
  downgrade: 30,
  upgrade: 40,
  override: 50,
};

const OPERATIONS: Record<string, (current: number, given: number) => number> = {
  multiply: (current, given) => current * given,
  add: (current, given) => current + given,
  subtract: (current, given) => current - given,
  downgrade: Math.min,
  upgrade: Math.max,
  override: (_current, given) => given,
};

/** A null counts as 0, and text where a number belongs gives NaN. Undefined if the change does nothing. */
function changed(current: unknown, type: string, value: string): unknown {
  const operation = OPERATIONS[type];
  if (!operation) return undefined;
  if (typeof current === "boolean") return operation(Number(current), Number(value === "true")) > 0;
  if (typeof current === "number" || current === null) return operation(current ?? 0, Number(value));
  if (type === "add") return typeof current === "string" ? current + value : value;
  return type === "override" ? value : undefined;
}

/** Returns the new value, if there is one. v14 looks up each `@path` in the roll data. */
export function applyChange(actor: { getRollData(): unknown }, { key, type, value }: Change): unknown {
  const lookUp = (_whole: string, path: string): string => String(getProperty(actor.getRollData(), path));
  const result = changed(getProperty(actor, key), type, isV14() ? value.replace(/@([\w.]+)/g, lookUp) : value);
  if (!key || result === undefined) return undefined;
  // Reading a member that a document lacks is a violation, but an effect may name any.
  const [root = ""] = key.split(".");
  if (!(root in actor)) Reflect.set(actor, root, {});
  setProperty(actor, key, result);
  return result;
}
