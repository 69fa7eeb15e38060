/** The raid's actors and scene, as data to create. The practice table's sample world reads the same file. */
import RAID from "../../../assets/bank-raid.json";
import { SYSTEM_ID, systemPath } from "../../world/system";
import { mapData } from "../core/compat";
import { refusal } from "../core/notifications";
import { LINKED_TOKEN_VISION } from "../core/token-vision";

type RaidActor = (typeof RAID.actors)[number];
type RaidFigure = (typeof RAID.figures)[number];

/** The actor that plays a part of the raid, by the part's name. */
export type ActorLookup = (name: string) => Actor.Implementation;

export async function actorData({ _id, name, pack, entry }: RaidActor): Promise<Actor.CreateData> {
  const compendium = game.packs.get(`${SYSTEM_ID}.${pack}`);
  // By id, since a translation module may have renamed the entry.
  const actor: unknown = await compendium?.getDocument(entry);
  if (!(actor instanceof Actor.implementation)) throw refusal("raidActorMissing", { name });
  return { ...game.actors.fromCompendium(actor), _id };
}

/** A figure with a `side` is half size, and shares its hex with another. */
async function tokenData(
  figure: RaidFigure,
  grid: Scene.Implementation["grid"],
  actorFor: ActorLookup,
): Promise<object> {
  const { _id, actor, name = actor, row, column, side, hidden = false, looksLike = actor } = figure;
  const centre = grid.getCenterPoint({ i: row, j: column });
  const across = side ? 0.5 : 1;
  const token = (await actorFor(actor).getTokenDocument()).toObject();
  const disguise = actorFor(looksLike).prototypeToken;
  return {
    ...token,
    // Even where the world's Prototype Token Overrides take vision away.
    ...(RAID.heroes.includes(actor) && LINKED_TOKEN_VISION),
    texture: { ...token.texture, src: disguise.texture.src },
    // Foundry colours a hovered token by it.
    disposition: disguise.disposition,
    _id,
    name,
    hidden,
    width: across,
    height: across,
    x: Math.round(side === "right" ? centre.x : centre.x - grid.sizeX / 2),
    y: Math.round(centre.y - (grid.sizeY * across) / 2),
  };
}

/**
 * The whole scene, so that it is stored in one write or not at all. It has no padding, so its pixels and hexes are
 * those of the map. Foundry changes the data that it is handed, hence the copies.
 */
export async function sceneData(actorFor: ActorLookup): Promise<Scene.CreateData> {
  const floor = (): Scene.CreateData => structuredClone(RAID.scene) as Scene.CreateData;
  const map = mapData(RAID.scene.name, systemPath(RAID.map));
  const { grid } = new Scene.implementation(floor());
  const tokens = await Promise.all(RAID.figures.map((figure) => tokenData(figure, grid, actorFor)));
  return { ...floor(), ...map.scene, tokens: tokens.map((token) => ({ ...token, ...map.token })) };
}
