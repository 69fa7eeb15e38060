import * as v from "valibot";
import { resultFromReceipts, withTokens } from "./from-receipts";
import { readInput, type Resolved, tryResolving } from "./input";
import { type PartReceipt, partReceiptSchema } from "./receipts";
import { type CardResult, type Part, resultSchema } from "./result";
import { resultOf } from "./result-of";
import { count } from "./schemas";

/** An attack's chat message: what was rolled, what came of it, and what has been applied. */
export interface Card {
  /** A `CardInput`, which is checked only when it is needed. */
  input: unknown;
  result: CardResult;
  receipts: PartReceipt[];
  /** Counts the undos and the card actions, so that a late or repeated request cannot act on a card that has moved on. */
  revision: number;
  undone: boolean;
  /** A correction has added parts that have yet to be applied. They take effect as of the roll, and not as of now. */
  amending: boolean;
}

const cardSchema = v.object({
  input: v.unknown(),
  result: v.union([resultSchema, v.strictObject({})]),
  receipts: v.array(partReceiptSchema),
  revision: count,
  undone: v.boolean(),
  amending: v.optional(v.boolean(), false),
});

/** Reads a stored card. Anyone can write anything into a chat message, so it is null unless it is whole. */
export function readCard(stored: unknown): Card | null {
  const { success, output } = v.safeParse(cardSchema, stored);
  if (!success) return null;
  if ("rows" in output.result) return { ...output, result: output.result };

  // A card of format 1 has no result until the referee next writes to it.
  const input = readInput(output.input);
  const result = input && resultFromReceipts(input, output.receipts);
  return input && result && { ...output, result, receipts: withTokens(input, output.receipts) };
}

/**
 * Works a card out again, if the present rules give the very result that it stores. They do not once they have changed, or
 * once someone has written their own figures into it.
 */
export function resolveAsStored({ input: stored, result }: Card): Resolved | null {
  const input = readInput(stored);
  const resolved = input && tryResolving(input);
  return resolved && JSON.stringify(resultOf(resolved)) === JSON.stringify(result) ? resolved : null;
}

export function receiptOf({ receipts }: Pick<Card, "receipts">, part: number): PartReceipt | undefined {
  return receipts.find((entry) => entry.part === part);
}

/** The parts that have yet to be applied, or to be redone. */
export function pendingParts({ result, receipts }: Card): Part[] {
  const applied = new Set(receipts.filter(({ outdated }) => !outdated).map(({ part }) => part));
  return result.parts.filter(({ part }) => !applied.has(part));
}
