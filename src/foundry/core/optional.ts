/** What a fight can go on without. Some of it rests on behaviour of Foundry's that is unconfirmed. */

type Nicety =
  "highlight" | "overlay" | "ruler" | "hover" | "turnMarker" | "movementHistory" | "move" | "progress" | "tracker";

/** How each last failed in this tab, for the system check's report. */
export const lapses = new Map<Nicety, string>();

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Each failure is logged once, since a ruler would repeat it for every frame. */
export function noteLapse(what: Nicety, error: unknown): void {
  if (lapses.get(what) !== reasonOf(error)) console.warn(error);
  lapses.set(what, reasonOf(error));
}

/** Undefined if it fails. */
export function optional<Result>(what: Nicety, work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    noteLapse(what, error);
    return undefined;
  }
}

export async function optionalAsync(what: Nicety, work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
  } catch (error) {
    noteLapse(what, error);
  }
}
