import * as v from "valibot";
import type { Receipt } from "../state/figure";
import { type Switched, switchedSchema } from "../state/state-diff";
import { receiptSchema } from "./receipts";

/** One part of one revision of one card, being applied or undone. */
export interface PartOperation {
  card: string;
  revision: number;
  part: number;
  undo: boolean;
}

/**
 * An actor's note that one part of a card was applied to it or undone. It is written to the actor in the same update as the
 * change itself. If the GM drops out before the card is marked, whoever resumes finds the entry and does not make the
 * change again.
 */
export interface LedgerEntry extends PartOperation {
  receipt: Receipt;
  /** Statuses need writes of their own, which may not have happened. */
  statuses: Switched;
  /** Of the card as it was applied. A player can edit their card, but not the ledger of their target. */
  fingerprint: string;
}

const entry: v.GenericSchema<unknown, LedgerEntry> = v.object({
  card: v.string(),
  revision: v.number(),
  part: v.number(),
  undo: v.boolean(),
  receipt: receiptSchema,
  statuses: switchedSchema,
  fingerprint: v.optional(v.string(), ""),
});

export function readLedger(stored: readonly unknown[]): LedgerEntry[] {
  return stored.map((each) => v.safeParse(entry, each)).flatMap(({ success, output }) => (success ? [output] : []));
}

export function operationKey({ card, revision, part }: PartOperation): string {
  return [card, revision, part].join(":");
}

/** The card and the part that an operation's key names. */
export function readOperationKey(key: string): Pick<PartOperation, "card" | "part"> {
  const [card = "", , part] = key.split(":");
  return { card, part: Number(part) };
}

export function findEntry(ledger: readonly LedgerEntry[], operation: PartOperation): LedgerEntry | undefined {
  return ledger.find((each) => operationKey(each) === operationKey(operation) && each.undo === operation.undo);
}

/** What several operations come to: the last word on each status counts. */
export function netStatuses(entries: readonly Pick<LedgerEntry, "statuses">[]): Switched {
  return entries.reduce<Switched>(
    (net, { statuses: { on, off } }) => ({
      on: [...net.on.filter((id) => !off.includes(id)), ...on],
      off: [...net.off.filter((id) => !on.includes(id)), ...off],
    }),
    { on: [], off: [] },
  );
}

/** As much of a stored card as says which operations it shows. That is quicker than reading it whole. */
interface CardProgress {
  revision: number;
  receipts: readonly { part?: unknown; outdated?: unknown }[];
}

/** Once the card itself shows an operation, the entry may go, which keeps the ledger short. */
export function isSettled({ revision, part, undo }: PartOperation, card: CardProgress | null): boolean {
  if (card?.revision !== revision) return true;
  const receipt = card.receipts.find((each) => each.part === part);
  return undo ? !receipt : receipt !== undefined && !receipt.outdated;
}
