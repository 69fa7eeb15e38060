/** Tells the edition of a stat block by weighing its signs, since no single one is sure. */
import type { Edition } from "../../rules/core/ruleset";
import { addUp } from "../../rules/core/total";
import { characteristicCost } from "../../rules/powers/characteristic-costs";
import { SIGNATURE } from "./layout/line";
import type { ValueColumn } from "./layout/value-column";

type Sign = [edition: Edition, weight: number, wording: RegExp];

const SIGNS: Sign[] = [
  [5, 3, /\b(?:[45]th ed|[45]ER?\b|BBB\b)/i],
  [6, 3, /\b(?:6th ed|6E\b)/i],
  // Distances in inches, and then in metres.
  [
    5,
    2,
    /\d½?" ?(?:\/|x2|of\b|fl|run|swim|leap|super|glid|tele|rad|KB)|(?:ing|flight|run|swim|leap|tion):? \+?\d{1,3}½?"/i,
  ],
  [6, 2, /\dm (?:fl|run|swim|leap|tele|rad|cone|line)|(?:ing|flight|run|swim|leap|tion):? \+?\d{1,3}m\b/i],
  [5, 2, /\bdisad/i],
  [6, 2, /\bcomplications?\b/i],
  // A slot's cost, as "4u" or "4f".
  [5, 2, /^(?:\d{1,2}u|u-?\d{1,2}) /im],
  [6, 2, /^\d{1,2}[fv] /im],
  [5, 2, /\(STR\/5\)|\belemental control\b|\bEC\b/i],
  [5, 1, /\b(?:energy blast|EB|ego attack|force field|damage resistance|armor(?! piercing|:|$))\b/im],
  [6, 2, /\b(?:resistant protection|mental blast|damage negation)\b/i],
  // What Armor Piercing costs.
  [5, 1, /\b(?:armor piercing|AP)[ ,(]{1,3}\+½/i],
  [6, 2, /\b(?:armor piercing|AP)[ ,(]{1,3}\+¼/i],
];

/** The table says most: COM is of the older editions, and CVs that are bought are of the 6th. */
function tableWeight({ rows, costPlace }: ValueColumn, edition: Edition): number {
  const dex = rows.get("dex");
  const cost = costPlace === undefined ? undefined : dex?.cells.get(costPlace)?.value;
  const isPriced =
    dex !== undefined && cost !== 0 && cost === (dex.cell.value - 10) * characteristicCost("dex", edition);
  const hasOwnRow = edition === 5 ? rows.has("com") : rows.has("omcv") || rows.has("dmcv");
  return (
    (hasOwnRow ? 4 : 0) + (isPriced ? 3 : 0) + (edition === 6 && rows.get("ocv")?.opensRow && !rows.has("com") ? 1 : 0)
  );
}

/** `isSure` is false where neither edition has clearly more signs. */
export function editionOf(rows: readonly string[], column: ValueColumn): { edition: Edition; isSure: boolean } {
  const signed = rows.map((row) => SIGNATURE.exec(row)?.[1]).find(Boolean);
  if (signed) return { edition: signed === "6" ? 6 : 5, isSure: true };
  const text = rows.join("\n");
  const weightOf = (edition: Edition): number =>
    tableWeight(column, edition) +
    addUp(SIGNS.map(([own, weight, wording]) => (own === edition && wording.test(text) ? weight : 0)));
  const fifth = weightOf(5);
  const sixth = weightOf(6);
  return { edition: sixth > fifth ? 6 : 5, isSure: Math.max(fifth, sixth) >= Math.max(2, 2 * Math.min(fifth, sixth)) };
}
