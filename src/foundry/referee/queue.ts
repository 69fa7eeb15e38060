import { settleCard } from "./cards";
import { runClock } from "./clock";
import type { Intent } from "./intents";
import { revealTier } from "./reveal";

let queue: Promise<unknown> = Promise.resolve();

/** One piece of work at a time, each seeing all that the one before it wrote. */
export function enqueue(work: () => Promise<void>): Promise<void> {
  const done = queue.then(work);
  queue = done.catch(() => null);
  return done;
}

export function carryOut(intent: Intent, sender: User.Implementation): Promise<void> {
  return enqueue(() => {
    if (intent.kind === "clock") return runClock(intent, sender);
    return intent.kind === "reveal" ? revealTier(intent, sender) : settleCard(intent, sender);
  });
}
