/** Changing a figure exactly once, however often it is asked for. */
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
import { stateOf } from "../world/character";
import type { ReadonlyActor, World } from "../world/documents";
import { Refusal } from "../world/refusal";
import { type Decision, storedState, type Write } from "../world/writes";

/** One operation, and what it does to a figure. */
export interface Job {
  operation: PartOperation;
  work: (state: FigureState) => { state: FigureState; receipt: Receipt };
}

export function ledgerOf(actor: ReadonlyActor | null): LedgerEntry[] {
  return actor ? readLedger(actor.system.ledger) : [];
}

/** A card action redoes only some parts of a card, and the entries of the others must stay to vouch for them. */
function staysOpen(world: World, entry: LedgerEntry, operations: readonly PartOperation[]): boolean {
  const card = world.message(entry.card)?.systemAs("attack") ?? null;
  const own = operations.filter((operation) => operation.card === entry.card);
  if (own.length === 0 || entry.undo) return !isSettled(entry, card);
  const stands = !isSettled(entry, card) || card?.receipts.some(({ part }) => part === entry.part) === true;
  return stands && !own.some(({ part }) => part === entry.part);
}

function updateFor(world: World, actor: ReadonlyActor, jobs: readonly Job[], fingerprint: string): Write {
  let state = stateOf(world, actor);
  const operations = jobs.map(({ operation }) => operation);
  const ledger = ledgerOf(actor).filter((entry) => staysOpen(world, entry, operations));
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

/**
 * Takes a figure through these operations in one update, leaving out those that its ledger already holds. Gives their
 * receipts, or none if the figure is deleted meanwhile.
 */
export function* writeOnce(
  world: World,
  actor: ReadonlyActor,
  jobs: readonly Job[],
  fingerprint: string,
): Decision<Receipt[]> {
  const known = ledgerOf(actor);
  const fresh = jobs.filter(({ operation }) => !findEntry(known, operation));
  if (fresh.length > 0) yield updateFor(world, actor, fresh, fingerprint);

  if (world.actor(actor.uuid) !== actor) return [];
  // An update that is vetoed or invalid does not throw.
  const ledger = ledgerOf(actor);
  const entries = jobs.flatMap(({ operation }) => findEntry(ledger, operation) ?? []);
  if (entries.length < jobs.length) throw new Refusal(world.t, "writeRefused");
  yield { kind: "switchStatuses", actor: actor.uuid, ...netStatuses(entries) };
  return entries.map(({ receipt }) => receipt);
}
