import { type PartReceipt, receiptOf } from "../../rules/card/card";
import { findEntry, isSettled, type LedgerEntry, netStatuses, readLedger, type Step } from "../../rules/card/ledger";
import type { FigureState, Receipt } from "../../rules/effects/figure";
import { switched } from "../../rules/effects/shift";
import { Refusal } from "../messages";
import { stateOf } from "../read/character";
import { cardOf, characterData } from "../read/documents";
import { setStatuses } from "../statuses";
import { settingStatuses } from "../thresholds";
import { storedState } from "../write";

interface Job {
  step: Step;
  work: (state: FigureState) => { state: FigureState; receipt: Receipt };
}

export function ledgerOf(actor: Actor.Implementation): LedgerEntry[] {
  return readLedger(characterData(actor).ledger);
}

/** A call redoes only some parts of a card, and the entries of the others must stay to vouch for them. */
function staysOpen(entry: LedgerEntry, step: Step): boolean {
  const card = cardOf(game.messages.get(entry.card));
  if (entry.card !== step.card || entry.undo) return !isSettled(entry, card);
  return (
    entry.part !== step.part &&
    (!isSettled(entry, card) || (card !== null && receiptOf(card, entry.part) !== undefined))
  );
}

async function writeValues(actor: Actor.Implementation, jobs: readonly Job[], seal: string): Promise<void> {
  let state = stateOf(actor);
  const ledger = ledgerOf(actor).filter((entry) => jobs.every(({ step }) => staysOpen(entry, step)));
  for (const { step, work } of jobs) {
    const done = work(state);
    ledger.push({ ...step, seal, receipt: done.receipt, statuses: switched(state.statuses, done.state.statuses) });
    state = done.state;
  }
  const system = { ...storedState(state), ledger: ledger.map((entry) => ({ ...entry })) };
  await actor.update({ system }, settingStatuses());
}

/** Takes a figure through these steps in one update, and through each once, however often it is called for them. */
export async function writeOnce(
  actor: Actor.Implementation,
  jobs: readonly Job[],
  seal: string,
): Promise<PartReceipt[]> {
  const known = ledgerOf(actor);
  const fresh = jobs.filter(({ step }) => !findEntry(known, step));
  if (fresh.length > 0) await writeValues(actor, fresh, seal);

  // An update that is vetoed or invalid does not throw.
  const ledger = ledgerOf(actor);
  const entries = jobs.flatMap(({ step }) => findEntry(ledger, step) ?? []);
  if (entries.length < jobs.length) throw new Refusal("writeRefused");
  await setStatuses(actor, netStatuses(entries));
  return entries.map(({ part, receipt }) => ({ part, receipt }));
}
