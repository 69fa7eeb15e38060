import { createHash } from "node:crypto";
import { type Data, record, type Stored } from "../../shared/data";
import { Grid, GRID_TYPES } from "../../shared/grid";
import { OWNERSHIP, ROLES } from "../../shared/world";
import type { BuiltSystem } from "../system";
import { type Placement, type SampleScene, SCENES } from "./scenes";

const HEROES = ["Martial Artist", "Blaster", "Gadgeteer", "Brick"];

const CAST = [
  { pack: "supers", names: HEROES, actorLink: true, disposition: 1 },
  { pack: "supers", names: ["Assassin", "Mastermind", "Monster"], actorLink: true, disposition: -1 },
  { pack: "extras", names: ["Agent", "Mook"], actorLink: false, disposition: -1 },
  { pack: "extras", names: ["Normal", "Incompetent Normal"], actorLink: false, disposition: 0 },
];

/** Ids are the same in every run, so that whatever is ordered by id is too. */
const idOf = (...names: string[]): string => createHash("sha256").update(names.join("/")).digest("hex").slice(0, 16);

const playerOf = (hero: string): string => `${hero}'s player`;

function users(): Stored[] {
  return [
    // The lowest id among the connected GMs is the active GM.
    { _id: "Gamemaster000001", name: "Gamemaster", role: ROLES.GAMEMASTER },
    { _id: "Gamemaster000002", name: "Second GM", role: ROLES.GAMEMASTER },
    ...HEROES.map((hero) => ({
      _id: idOf(playerOf(hero)),
      name: playerOf(hero),
      role: ROLES.PLAYER,
      character: idOf(hero),
    })),
  ];
}

function actors({ manifest, packs }: BuiltSystem): Stored[] {
  return CAST.flatMap(({ pack, names, ...token }) =>
    names.map((name) => {
      const entry = packs.get(pack)?.find((actor) => actor.name === name);
      if (!entry) throw new Error(`The sample world needs an actor named "${name}" in the pack "${pack}".`);
      return {
        ...entry,
        _id: idOf(name),
        folder: null,
        ownership: { default: 0, ...(HEROES.includes(name) && { [idOf(playerOf(name))]: OWNERSHIP.OWNER }) },
        prototypeToken: { name, texture: { src: entry.img }, ...record(entry.prototypeToken), ...token },
        _stats: { compendiumSource: `Compendium.${manifest.id}.${pack}.Actor.${entry._id}` },
      };
    }),
  );
}

function scene({ name, gridType, width, height, map, figures, walls }: SampleScene, cast: Stored[]): Stored {
  const grid = { type: gridType, size: 100, distance: 2, units: "m" };
  const layout = new Grid({ ...grid, type: gridType || GRID_TYPES.SQUARE });

  const prototypeOf = (actor: string) => record(cast.find((member) => member.name === actor)?.prototypeToken);
  const token = ({
    actor,
    at: [i, j],
    side,
    size: across = 1,
    hidden = false,
    name: label = actor,
    looksLike = actor,
  }: Placement): Stored => {
    const centre = layout.getCenterPoint({ i, j });
    const size = side ? 0.5 : across;
    return {
      ...prototypeOf(actor),
      texture: prototypeOf(looksLike).texture,
      _id: idOf(name, label),
      name: label,
      actorId: idOf(actor),
      hidden,
      width: size,
      height: size,
      x: Math.round(side === "right" ? centre.x : centre.x - layout.sizeX / 2),
      y: Math.round(centre.y - (layout.sizeY * Math.min(1, size)) / 2),
    };
  };
  const active = name === SCENES[0]?.name;
  return {
    _id: idOf(name),
    name,
    active,
    width,
    height,
    grid,
    padding: 0,
    environment: { globalLight: { enabled: true } },
    background: { src: map },
    tokens: figures.map(token),
    walls: walls.map((wall, index) => ({ _id: idOf(name, "wall", String(index)), move: 20, door: 0, ds: 0, ...wall })),
  };
}

/** A bank raid, cast from the system's own compendia. */
export function sampleWorld(system: BuiltSystem): Data {
  const cast = actors(system);
  return {
    users: users(),
    actors: cast,
    scenes: SCENES.map((sample) => scene(sample, cast)),
    items: [],
    messages: [],
    macros: [],
    combats: [],
    settings: [],
    /** Whose sheet a user with no character sees first. */
    featured: idOf("Blaster"),
  };
}
