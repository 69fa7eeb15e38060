/** Differences between two lists of things with ids: losses and lasting effects. */
export interface ListDiff<Entry> {
  before: Entry[];
  after: Entry[];
}

export function listDiffBetween<Entry>(before: readonly Entry[], after: readonly Entry[]): ListDiff<Entry> {
  const onlyIn = (these: readonly Entry[], those: readonly Entry[]): Entry[] => {
    const known = new Set(those.map((entry) => JSON.stringify(entry)));
    return these.filter((entry) => !known.has(JSON.stringify(entry)));
  };
  return { before: onlyIn(before, after), after: onlyIn(after, before) };
}

export function withListDiff<Entry extends { id: string }>(
  list: readonly Entry[],
  gone: readonly Entry[],
  come: readonly Entry[],
): Entry[] {
  const among = (entries: readonly Entry[], { id }: Entry): boolean => entries.some((entry) => entry.id === id);
  // One that has been ended meanwhile stays ended.
  const wanted = come.filter((entry) => among(list, entry) || !among(gone, entry));
  return [...list.filter((entry) => !among(gone, entry) && !among(come, entry)), ...wanted];
}
