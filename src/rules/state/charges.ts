/** The charges that a figure has used since each item was last reloaded. */
import type { SpentCharges } from "./figure";

function withCount(spent: readonly SpentCharges[], entry: SpentCharges): SpentCharges[] {
  return [...spent.filter(({ item }) => item !== entry.item), ...(entry.count > 0 ? [entry] : [])];
}

/** Spends charges. `key` names the change, and so the load if these are its first. */
export function spend(spent: SpentCharges[], charges: readonly SpentCharges[], key: string): SpentCharges[] {
  return charges.reduce((all, { item, count }) => {
    const earlier = all.find((entry) => entry.item === item) ?? { item, count: 0, since: key };
    return withCount(all, { ...earlier, count: earlier.count + count });
  }, spent);
}

/** The same charges, each with the load that it has come from. */
export function withLoads(charges: readonly SpentCharges[], spent: readonly SpentCharges[]): SpentCharges[] {
  return charges.map((used) => ({ ...used, since: spent.find(({ item }) => item === used.item)?.since ?? "" }));
}

/** Gives charges back, unless their item has been reloaded since. */
export function refunded(spent: SpentCharges[], charges: readonly SpentCharges[]): SpentCharges[] {
  return charges.reduce((all, { item, count, since = "" }) => {
    const load = all.find((entry) => entry.item === item && (entry.since ?? "") === since);
    return load ? withCount(all, { ...load, count: load.count - count }) : all;
  }, spent);
}

/** How many more of each are spent in the second list. */
export function chargesBetween(before: readonly SpentCharges[], after: readonly SpentCharges[]): SpentCharges[] {
  const countIn = (spent: readonly SpentCharges[], id: string): number =>
    spent.find(({ item }) => item === id)?.count ?? 0;
  return [...new Set([...before, ...after].map(({ item }) => item))]
    .map((item) => ({ item, count: countIn(after, item) - countIn(before, item) }))
    .filter(({ count }) => count !== 0);
}
