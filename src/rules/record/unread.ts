/** The rules drop what they cannot read, so a list that they write back would lose what a later release put in it. */
import { readLastingEffects } from "../state/lasting-effects";
import { readLedger } from "./ledger";

type Entry = Record<string, unknown>;

function unread(stored: readonly Entry[], written: readonly Entry[], read: (list: Entry[]) => unknown[]): Entry[] {
  const kept = new Set(written.map((entry) => JSON.stringify(entry)));
  return stored.filter((entry) => read([entry]).length === 0 && !kept.has(JSON.stringify(entry)));
}

function unreadFields(stored: Entry | undefined): Entry {
  const [known] = readLastingEffects([stored]);
  return stored && known ? Object.fromEntries(Object.entries(stored).filter(([key]) => !(key in known))) : {};
}

/** `written`, with the stored lasting effects of unknown kinds and the unknown fields of those that stay. */
export function withUnreadLastingEffects(stored: readonly Entry[], written: readonly Entry[]): Entry[] {
  const whole = written.map((effect) => ({
    ...unreadFields(stored.find(({ id, kind }) => id === effect.id && kind === effect.kind)),
    ...effect,
  }));
  return [...whole, ...unread(stored, written, readLastingEffects)];
}

export function withUnreadLedger(stored: readonly Entry[], written: readonly Entry[]): Entry[] {
  return [...written, ...unread(stored, written, readLedger)];
}
