/** Changing a figure exactly once, however often it is asked for. */
import { type PartReceipt, receiptOf } from "../rules/record/card";
import {
  findEntry,
  isSettled,
  type LedgerEntry,
  type PartOperation,
  netStatuses,
  readLedger,
} from "../rules/record/ledger";
import type { FigureState, Receipt } from "../rules/state/figure";
import { switched } from "../rules/state/state-diff";
import { cardOf } from "../world/cards";
import { stateOf } from "../world/character";
import type { ReadonlyActor, World } from "../world/documents";
import { Refusal } from "../world/refusal";
import { type Decision, storedState, type Write } from "../world/writes";

interface Job {
  operation: PartOperation;
  work: (state: FigureState) => { state: FigureState; receipt: Receipt };
}

export function ledgerOf(actor: ReadonlyActor | null): LedgerEntry[] {
  return actor ? readLedger(actor.system.ledger) : [];
}

/** A card action redoes only some parts of a card, and the entries of the others must stay to vouch for them. */
function staysOpen(world: World, entry: LedgerEntry, operation: PartOperation): boolean {
  const card = cardOf(world.message(entry.card));
  if (entry.card !== operation.card || entry.undo) return !isSettled(entry, card);
  return (
    entry.part !== operation.part &&
    (!isSettled(entry, card) || (card !== null && receiptOf(card, entry.part) !== undefined))
  );
}

function updateFor(world: World, actor: ReadonlyActor, jobs: readonly Job[], fingerprint: string): Write {
  let state = stateOf(actor);
  const ledger = ledgerOf(actor).filter((entry) => jobs.every(({ operation }) => staysOpen(world, entry, operation)));
  for (const { operation, work } of jobs) {
    const done = work(state);
    ledger.push({
      ...operation,
      fingerprint,
      receipt: done.receipt,
      statuses: switched(state.statuses, done.state.statuses),
    });
    state = done.state;
  }
  return { kind: "updateActor", actor: actor.uuid, system: { ...storedState(state), ledger } };
}

/** Takes a figure through these operations in one update, leaving out those that its ledger already holds. */
export function* writeOnce(
  world: World,
  actor: ReadonlyActor,
  jobs: readonly Job[],
  fingerprint: string,
): Decision<PartReceipt[]> {
  const known = ledgerOf(actor);
  const fresh = jobs.filter(({ operation }) => !findEntry(known, operation));
  if (fresh.length > 0) yield updateFor(world, actor, fresh, fingerprint);

  // An update that is vetoed or invalid does not throw.
  const ledger = ledgerOf(actor);
  const entries = jobs.flatMap(({ operation }) => findEntry(ledger, operation) ?? []);
  if (entries.length < jobs.length) throw new Refusal(world.t, "writeRefused");
  yield { kind: "switchStatuses", actor: actor.uuid, ...netStatuses(entries) };
  return entries.map(({ part, receipt }) => ({ part, receipt }));
}
