/** What a fight can go on without. Some of it rests on behaviour of Foundry's that is unconfirmed. */

type OptionalFeature =
  | "highlight"
  | "overlay"
  | "floatingText"
  | "keys"
  | "wallConfig"
  | "ruler"
  | "hover"
  | "senses"
  | "turnMarker"
  | "movementAction"
  | "movementHistory"
  | "move"
  | "tokenScale"
  | "progress"
  | "tracker";

/** How each last failed in this tab, for the system check's report. */
export const failures = new Map<OptionalFeature, string>();

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Each failure is logged once, since a ruler would repeat it for every frame. */
export function noteFailure(what: OptionalFeature, error: unknown): void {
  if (failures.get(what) !== reasonOf(error)) console.warn(error);
  failures.set(what, reasonOf(error));
}

/** Undefined if it fails. */
export function optional<Result>(what: OptionalFeature, work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    noteFailure(what, error);
    return undefined;
  }
}

export async function optionalAsync(what: OptionalFeature, work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
  } catch (error) {
    noteFailure(what, error);
  }
}
