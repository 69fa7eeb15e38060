/** The points that a stat block says that its character is built on, and what it says that they come to. */
import type { Edition } from "../../rules/core/ruleset";
import type { Draft } from "./wording/draft";

function firstNumber(rows: readonly string[], wording: RegExp): string | undefined {
  return rows.map((row) => wording.exec(row)?.slice(1).find(Boolean)).find(Boolean);
}

/** As in "Base Points: 100", "200+ Disadvantages" and "Disads: 100+". */
const BASE = /\bbase(?: points| pts)?:? (\d{1,4})|^(\d{1,4})(?:\+| matching| base)|[ (](\d{1,4})\+/i;
/** As in "Experience: 25" and "25 Villain Bonus". */
const EXPERIENCE =
  /\b(?:total earned|experience(?: points| spent| earned)?|xp):? (\d{1,4})|^(\d{1,4}) (?:experience|xp|(?:villain|hero) bonus)/i;
const MATCHING = /\bmatching complications \((\d{1,3})\)/i;

/** A file's BASIC_CONFIGURATION. The 5th edition's sums of disadvantages are no limit on them. */
export function configurationDraft(sums: readonly string[], edition: Edition): Draft {
  const attributes = {
    BASE_POINTS: firstNumber(sums, BASE),
    DISAD_POINTS: edition === 6 ? firstNumber(sums, MATCHING) : undefined,
    EXPERIENCE: firstNumber(sums, EXPERIENCE),
  };
  return { tag: "BASIC_CONFIGURATION", attributes, children: [] };
}

/** The cost of the whole character, if this row prints it. */
export function totalIn(row: string): number | undefined {
  const total = firstNumber(
    [row],
    /^total (?:character )?cost:? (\d{1,4})$|^(\d{1,4}) total (?:character )?cost$|= (\d{1,4})$/i,
  );
  return total === undefined ? undefined : Number(total);
}
