/** Sentences. Their dice are no attacks, unless the whole character is told in them. */
import { startsWithCost } from "../wording/printed";
import { isNamedPurchase } from "../wording/purchase";
import { outsideBrackets, splitOutsideBrackets } from "../wording/words";
import type { Line } from "./line";

const SUBJECT = /^(?:he|she|they|it|I|his|her|their|carries|wears|wields|has|armed)\b/i;
const PRONOUN_OR_VERB = /\b(?:he|she|they|it|his|him|her|I|you|was|is|are|has|can|will)\b/i;
const FEWEST_WORDS = 8;

/** A purchase has a number near its start, a colon or a modifier's value. */
export function isProse(text: string): boolean {
  const outside = outsideBrackets(text);
  const words = outside.split(" ").filter(Boolean);
  if (/[+-][\d¼½¾]{1,2}\)/.test(text) || outside.slice(0, 60).includes(":")) return false;
  if (SUBJECT.test(text)) return words.length >= FEWEST_WORDS / 2;
  return (
    words.length >= FEWEST_WORDS &&
    PRONOUN_OR_VERB.test(outside) &&
    !startsWithCost(text) &&
    !/^(?:\S+ ){0,2}[+(]?\d/.test(text)
  );
}

/** The words that lead up to a name, as in "He also carries a". */
const LEAD = /^.*\b(?:an?|one|two|the|his|her|its|their|has|are|is|uses|wears|carries|wields|with|down|fires|throws) /i;

function purchaseIn(piece: string): string[] {
  const text = piece.replace(/(?:[,;.]| and| then)$/i, "").trim();
  const start = text.search(/[(\d+]/);
  const lead = LEAD.exec(text.slice(0, start < 0 ? 40 : Math.min(start, 200)))?.[0] ?? "";
  const bought = text.slice(lead.length);
  return isNamedPurchase(bought) ? [bought] : [];
}

/** The purchases that sentences name, as in "He carries a sickle (1½d6 HKA, OAF) and has 6/6 Armor". */
export function purchasesInProse(lines: readonly Line[]): Line[] {
  const prose = lines
    .filter(({ isProse: told }) => told)
    .map(({ text }) => text)
    .join(" ");
  const pieces = splitOutsideBrackets(prose, /[,;.](?= |$)| (?:and|then)(?= )/gi);
  return pieces.flatMap(purchaseIn).map((text) => ({ section: "powers", text, isProse: true }));
}
