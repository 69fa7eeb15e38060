import { findEntry, isSettled, type LedgerEntry, readLedger, type Step } from "../../rules/card/ledger";
import type { FigureState, Receipt } from "../../rules/effects/figure";
import { switched } from "../../rules/effects/shift";
import { Refusal } from "../messages";
import { stateOf } from "../read/character";
import { cardOf, characterData } from "../read/documents";
import { setStatuses } from "../statuses";
import { storedState } from "../write";

type Work = (state: FigureState) => { state: FigureState; receipt: Receipt };

export function ledgerOf(actor: Actor.Implementation): LedgerEntry[] {
  return readLedger(characterData(actor).ledger);
}

async function writeValues(actor: Actor.Implementation, step: Step, work: Work): Promise<LedgerEntry> {
  const before = stateOf(actor);
  const { state, receipt } = work(before);
  const open = ledgerOf(actor).filter((entry) => !isSettled(entry, cardOf(game.messages.get(entry.card))));
  const ledger = [...open, { ...step, receipt, statuses: switched(before.statuses, state.statuses) }];
  await actor.update({ system: { ...storedState(state), ledger: ledger.map((entry) => ({ ...entry })) } });

  // An update that is vetoed or invalid does not throw.
  const written = findEntry(ledgerOf(actor), step);
  if (!written) throw new Refusal("writeRefused");
  return written;
}

/** Changes a figure once, however often it is called for the same step. */
export async function writeOnce(actor: Actor.Implementation, step: Step, work: Work): Promise<Receipt> {
  const entry = findEntry(ledgerOf(actor), step) ?? (await writeValues(actor, step, work));
  await setStatuses(actor, entry.statuses);
  return entry.receipt;
}
