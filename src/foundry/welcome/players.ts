/** Hands the raid's heroes to the world's players. */
import { t } from "../core/notifications";
import { dealHeroes } from "./deal";

type Hero = Actor.Implementation;

/** A user whose role is None cannot join. */
function worldPlayers(): User.Stored[] {
  return game.users.filter(({ isGM, role }) => !isGM && role !== CONST.USER_ROLES.NONE);
}

/** By name, and not through the default that everyone has. */
function owns({ id }: User.Stored, hero: Hero): boolean {
  return hero.ownership[id] === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER;
}

async function grantOwnership(heroes: readonly Hero[], players: readonly User.Stored[]): Promise<void> {
  const { OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const ownersOf = (hero: Hero): string[] => players.filter((player) => owns(player, hero)).map(({ id }) => id);
  const dealt = dealHeroes(
    new Map(heroes.map((hero) => [hero.id ?? "", ownersOf(hero)])),
    players.map(({ id, character }) => ({ id, character: character?.id ?? null })),
  );
  for (const hero of heroes) {
    const owners = dealt.get(hero.id ?? "") ?? [];
    const ownership: Hero["ownership"] = Object.fromEntries(owners.map((id) => [id, OWNER]));
    // With no players yet, whoever joins later can play any hero at once.
    if (players.length === 0) ownership.default = OWNER;
    await hero.update({ ownership });
  }
}

/** A character is assigned to one user at most. A player who has one keeps it. */
async function assignCharacters(heroes: readonly Hero[], players: readonly User.Stored[]): Promise<void> {
  for (const player of players.filter(({ character }) => !character)) {
    const free = heroes.find((hero) => owns(player, hero) && !game.users.some(({ character }) => character === hero));
    if (free) await player.update({ character: free.id });
  }
}

/** Gives the sentences that say who plays whom. */
export async function assignHeroes(heroes: readonly Hero[]): Promise<string> {
  const players = worldPlayers();
  await grantOwnership(heroes, players);
  await assignCharacters(heroes, players);
  if (players.length === 0) return t("raid.noPlayers");
  const sentences = players.map((player) => {
    const names = heroes.filter((hero) => owns(player, hero)).map(({ name }) => name);
    return t("raid.plays", { player: player.name, heroes: names.join(", ") });
  });
  return sentences.join(" ");
}
