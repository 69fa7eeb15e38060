import { findEntry, isSettled, type LedgerEntry, readLedger, type Step } from "../../rules/card/ledger";
import type { FigureState, Receipt } from "../../rules/effects/figure";
import { Refusal } from "../messages";
import { cardOf, characterData, stateOf } from "../read";
import { setStatuses, statusChanges } from "../statuses";

type Work = (state: FigureState) => { state: FigureState; receipt: Receipt };

export function ledgerOf(actor: Actor.Implementation): LedgerEntry[] {
  return readLedger(characterData(actor).ledger);
}

async function writeValues(actor: Actor.Implementation, step: Step, work: Work): Promise<LedgerEntry> {
  const before = stateOf(actor);
  const { state, receipt } = work(before);
  const { pools, spells, spent, losses } = state;
  const open = ledgerOf(actor).filter((entry) => !isSettled(entry, cardOf(game.messages.get(entry.card))));
  const ledger = [...open, { ...step, receipt, ...statusChanges(before.statuses, state.statuses) }];
  const values = { stun: { value: pools.stun }, body: { value: pools.body }, end: { value: pools.end } };
  await actor.update({ system: { ...values, spells, spent, losses, ledger: ledger.map((entry) => ({ ...entry })) } });

  // An update that is vetoed or invalid does not throw.
  const written = findEntry(ledgerOf(actor), step);
  if (!written) throw new Refusal("writeRefused");
  return written;
}

/** Changes a figure once, however often it is called for the same step. */
export async function writeOnce(actor: Actor.Implementation, step: Step, work: Work): Promise<Receipt> {
  const entry = findEntry(ledgerOf(actor), step) ?? (await writeValues(actor, step, work));
  await setStatuses(actor, entry);
  return entry.receipt;
}
