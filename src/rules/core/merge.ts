/** Two people's changes to the same notes, joined so that nothing that either of them wrote is lost. */

/** What one side did at each of the old parts, and at the end: what it put there, and whether the old part stayed. */
interface Change<Part> {
  added: Part[];
  kept: boolean;
}

type KeyOf<Part> = (part: Part) => string;

/** The places of the longest sequence that both have. */
function commonPlaces(old: readonly string[], fresh: readonly string[]): [number, number][] {
  const width = fresh.length + 1;
  const lengths = new Uint32Array((old.length + 1) * width);
  const from = (i: number, j: number): number => lengths[i * width + j] ?? 0;
  for (let i = old.length - 1; i >= 0; i--) {
    for (let j = fresh.length - 1; j >= 0; j--) {
      lengths[i * width + j] = old[i] === fresh[j] ? from(i + 1, j + 1) + 1 : Math.max(from(i + 1, j), from(i, j + 1));
    }
  }
  const places: [number, number][] = [];
  let i = 0;
  let j = 0;
  while (from(i, j) > 0) {
    if (old[i] === fresh[j]) places.push([i++, j++]);
    else if (from(i + 1, j) >= from(i, j + 1)) i++;
    else j++;
  }
  return places;
}

/** Rewritten parts take the places of the old ones in turn, so that what the other side put between them stays there. */
function changesTo<Part>(old: readonly Part[], fresh: readonly Part[], keyOf: KeyOf<Part>): Change<Part>[] {
  const changes: Change<Part>[] = [];
  const end: [number, number] = [old.length, fresh.length];
  let next = 0;
  for (const [inOld, inFresh] of [...commonPlaces(old.map(keyOf), fresh.map(keyOf)), end]) {
    const added = fresh.slice(next, inFresh);
    while (changes.length < inOld) changes.push({ added: added.splice(0, 1), kept: false });
    changes.push({ added, kept: true });
    next = inFresh + 1;
  }
  return changes;
}

/** `mine` and `theirs` were both made from `base`. Where both rewrote a part, both versions are kept, theirs first. */
export function merged<Part>(
  base: readonly Part[],
  mine: readonly Part[],
  theirs: readonly Part[],
  keyOf: KeyOf<Part>,
): Part[] {
  const myChanges = changesTo(base, mine, keyOf);
  return changesTo(base, theirs, keyOf).flatMap(({ added, kept }, place) => {
    const my = myChanges[place];
    const onlyMine = my?.added.filter((part) => !added.map(keyOf).includes(keyOf(part))) ?? [];
    return [...added, ...onlyMine, ...(kept && my?.kept ? base.slice(place, place + 1) : [])];
  });
}

export function linesOf(text: string): string[] {
  return text === "" ? [] : text.split(/\r\n?|\n/);
}

export function mergedText(base: string, mine: string, theirs: string): string {
  return merged(linesOf(base), linesOf(mine), linesOf(theirs), String).join("\n");
}
