/** Who plays which of the raid's heroes. */

interface Player {
  id: string;
  /** The id of the user's assigned character. */
  character: string | null;
}

/** Players' ids, by hero's id. */
type Owners = Map<string, string[]>;

function fewest<Candidate>(
  candidates: readonly Candidate[],
  count: (each: Candidate) => number,
): Candidate | undefined {
  return candidates.toSorted((a, b) => count(a) - count(b))[0];
}

/**
 * Gives a hero to each player who has none: their assigned character if it is one, or else the least shared. The first
 * deal also shares out the heroes who are left over. A later one does not, since the GM may have taken them back.
 */
export function dealHeroes(before: Owners, players: readonly Player[]): Owners {
  const owners: Owners = new Map([...before].map(([hero, ids]) => [hero, [...ids]]));
  const hands = [...owners.values()];
  const heroCount = ({ id }: Player): number => hands.filter((ids) => ids.includes(id)).length;
  const withoutHero = (): Player[] => players.filter((player) => heroCount(player) === 0);
  const isFirstDeal = withoutHero().length === players.length;

  for (const { id, character } of withoutHero()) owners.get(character ?? "")?.push(id);
  for (const { id } of withoutHero()) fewest(hands, (ids) => ids.length)?.push(id);
  for (const leftOver of isFirstDeal ? hands.filter((ids) => ids.length === 0) : []) {
    const player = fewest(players, heroCount);
    if (player) leftOver.push(player.id);
  }
  return owners;
}
