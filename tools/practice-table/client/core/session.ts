import type { Welcome } from "../../shared/protocol";

/** What the server said on joining. `world` and `connected` are kept current. */
export const session = {} as Welcome;

export const isV14 = (): boolean => session.generation >= 14;

type Topic = "documents" | "canvas" | "users";
const watchers: Record<Topic, (() => void)[]> = { documents: [], canvas: [], users: [] };
const due = new Set<() => void>();

/** Draws now and after each change. The table's own screen does not use Hooks, which belong to the system. */
export function watch(topics: Topic[], draw: () => void): void {
  for (const topic of topics) watchers[topic].push(draw);
  draw();
}

export function changed(topic: Topic): void {
  for (const draw of watchers[topic]) {
    if (due.has(draw)) continue;
    due.add(draw);
    queueMicrotask(() => {
      due.delete(draw);
      draw();
    });
  }
}
