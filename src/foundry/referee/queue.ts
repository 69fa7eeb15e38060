let queue: Promise<unknown> = Promise.resolve();

/** Runs the referee's work one piece at a time, so that each sees all that the one before it wrote. */
export function enqueue(work: () => Promise<void>): Promise<void> {
  const done = queue.then(work);
  queue = done.catch(() => null);
  return done;
}
