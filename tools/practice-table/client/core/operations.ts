import type { Operation } from "../../shared/world";
import { send } from "./connection";
import { tell } from "./notifications";

class Refusal extends Error {}

const waiting = new Map<number, { resolve: (stored: Operation) => void; reject: (error: Error) => void }>();
let lastRequest = 0;
let lastHeard = 0;

/** Notes a stored write, so that the server's log can say which writes could have waited for it. */
export function heardOf(serial: number): void {
  lastHeard = serial;
}

/** Resolves once the server has stored the operation and this client has taken it in. */
export function write(operation: Operation): Promise<Operation> {
  return new Promise((resolve, reject) => {
    send({ kind: "write", request: ++lastRequest, operation, after: lastHeard });
    waiting.set(lastRequest, { resolve, reject });
  });
}

/** Ends a write with what was stored, or with the reason it was refused. */
export function settle(request: number, outcome: Operation | string): void {
  if (typeof outcome === "string") {
    tell("error", outcome);
    waiting.get(request)?.reject(new Refusal(outcome));
  } else waiting.get(request)?.resolve(outcome);
  waiting.delete(request);
}

/** For work that the table's own controls start. A refusal has had its notice; anything else is a fault. */
export function reported(work: Promise<unknown> | undefined): void {
  work?.catch((error: unknown) => {
    if (!(error instanceof Refusal)) console.error(error);
  });
}
