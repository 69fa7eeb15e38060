import { type Data, expandObject, isData } from "../../shared/data";
import { isV14 } from "../core/session";
import { violation } from "../core/strict";

/** v14's `_del`. */
export const DELETE = Symbol("_del");

export class ForcedReplacement {
  constructor(readonly value: unknown) {}

  static readonly create = (value: unknown): ForcedReplacement => new ForcedReplacement(value);
}

function translate(changes: Data): Data {
  const entries = Object.entries(changes).map(([key, value]): [string, unknown] => {
    if (isV14() && /^[-=]=/.test(key)) violation(`The update key "${key}" is deprecated in v14.`);
    if (value === DELETE) return [`-=${key}`, null];
    if (value instanceof ForcedReplacement) return [`==${key}`, value.value];
    return [key, isData(value) ? translate(value) : value];
  });
  return Object.fromEntries(entries);
}

/** An update in either generation's notation, nested and in the one notation that the table stores. */
export function readChanges(changes: Data): Data {
  return translate(expandObject(changes));
}
