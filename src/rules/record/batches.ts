import { grouped } from "../core/lists";
import type { Part } from "./parts";

/** Whether its figure must be read again after this part, since it then stands elsewhere or may have another CON. */
function endsBatch({ change: { displacement, lastingEffects, ends } }: Part): boolean {
  return displacement !== null || lastingEffects.length > 0 || ends.length > 0;
}

/** The parts that can share a write: those of one figure, in their order. */
export function inBatches(parts: readonly Part[]): Part[][] {
  return grouped(parts, ({ figure }) => figure.token).flatMap((own) => {
    const starts = own.flatMap((part, index) => (endsBatch(part) ? [index + 1] : []));
    return [0, ...starts].map((start, index) => own.slice(start, starts[index])).filter(({ length }) => length > 0);
  });
}
