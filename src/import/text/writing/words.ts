/** Numbers and words as a stat block prints them. */
import type { Edition } from "../../../rules/core/ruleset";
import type { Owner } from "../wording/draft";
import { inEditionUnits } from "../wording/sizes";

export interface Writing extends Owner {
  /** The items' names, by their ids. */
  names: ReadonlyMap<string, string>;
}

/** A stored word as a name: "noRangeModifier" is "No Range Modifier". */
export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1).replace(/[A-Z]/g, " $&");
}

function withQuarters(size: number): string {
  const part = ["", "¼", "½", "¾"][(size % 1) * 4];
  return part === undefined ? size.toFixed(2) : `${size >= 1 || !part ? String(Math.floor(size)) : ""}${part}`;
}

export function valueText(value: number): string {
  return (value < 0 ? "-" : "+") + withQuarters(Math.abs(value));
}

export function distanceText(metres: number, edition: Edition): string {
  return `${withQuarters(inEditionUnits(metres, edition)).replace(/^½/, "0½")}${edition === 5 ? '"' : "m"}`;
}
