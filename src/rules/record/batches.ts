import type { Part } from "./result";

/** Whether its figure must be read again after this part, since it then stands elsewhere or may have another CON. */
function endsBatch({ change: { displacement, lastingEffects, ends } }: Part): boolean {
  return displacement !== null || lastingEffects.length > 0 || ends.length > 0;
}

/** One figure's parts, in the runs that can share a write. */
export function inBatches(parts: readonly Part[]): Part[][] {
  const starts = parts.flatMap((part, index) => (endsBatch(part) ? [index + 1] : []));
  return [0, ...starts].map((start, index) => parts.slice(start, starts[index])).filter(({ length }) => length > 0);
}
