/** What the table's log says of a connection: how often work waits for the server, and how much each client is sent. */
import { addUp } from "../../../src/rules/core/total";
import type { Faults, StoredWrite } from "../../practice-table/server/faults";

/**
 * The longest chain of writes in which each was sent after its writer had heard of the one before. Writes that were sent
 * together are one link, however slow the machine is.
 */
export function roundTrips(writes: readonly Pick<StoredWrite, "serial" | "after">[]): number {
  const chains: { serial: number; length: number }[] = [];
  for (const { serial, after } of writes) {
    const earlier = chains.filter((chain) => chain.serial <= after);
    chains.push({ serial, length: 1 + Math.max(0, ...earlier.map(({ length }) => length)) });
  }
  return Math.max(0, ...chains.map(({ length }) => length));
}

/** Every write and socket message in the log, as JSON. Each goes to every client. */
export function bytesSent({ writes, messages }: Faults): number {
  const operations = writes.map(({ action, type, parent, documents, options }) => ({
    action,
    type,
    parent,
    documents,
    options,
  }));
  return addUp([...operations, ...messages].map((sent) => Buffer.byteLength(JSON.stringify(sent))));
}
