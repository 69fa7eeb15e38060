/** "Add extras": several tokens of one template at once. Unlinked extras of one actor are a squad on the speed chart. */
import { tierOf } from "../../rules/character/character";
import { isExtra, numberedName } from "../../rules/character/tiers";
import { type Floor, freePlaces } from "../../rules/core/free-places";
import type { Point } from "../../rules/core/geometry";
import { type ExtrasChoice, extrasView, type ExtraTemplate, readExtrasChoice } from "../../views/extras";
import { centreOf } from "../../world/measure";
import { SYSTEM_ID, systemPath } from "../../world/system";
import { sharesLevel } from "../../world/tokens";
import { wallsAround } from "../../world/walls";
import { viewedLevel } from "../core/compat";
import { refusal, t } from "../core/notifications";
import { characterData, isCharacter } from "../data/documents";
import { read } from "../readers/world";
import { Prompt } from "./prompt";

type ActorPack = foundry.documents.collections.CompendiumCollection<"Actor">;

function stockExtras(): ActorPack | undefined {
  return game.packs.get(`${SYSTEM_ID}.extras`) as ActorPack | undefined;
}

function worldExtras(): Actor.Implementation[] {
  return game.actors.filter((actor) => {
    const stored = actor.isOwner && isCharacter(actor) ? characterData(actor) : null;
    return stored !== null && isExtra(tierOf(stored)) && !stored.inanimate;
  });
}

/** The world's own, and those of the compendium that it has no namesake of. A squad is known by that name. */
function templates(): ExtraTemplate[] {
  const stock = stockExtras()?.index.contents ?? [];
  const all = [...stock, ...worldExtras().reverse()].map(
    ({ uuid, name }) => [name ?? "", { uuid, name: name ?? "" }] as const,
  );
  return [...new Map(all).values()].sort((a, b) => a.name.localeCompare(b.name));
}

/** A token needs an actor of the world, so a compendium's is brought in, once. */
async function actorOf({ uuid, name }: ExtraTemplate): Promise<Actor.Implementation> {
  const pack = stockExtras();
  const id = pack?.index.find((entry) => entry.uuid === uuid)?._id;
  const known = worldExtras().find((actor) => actor.name === name);
  if (!known && id && !game.user.can("ACTOR_CREATE")) throw refusal("extrasMayNotImport", { name });
  const actor = known ?? (pack && id ? await game.actors.importFromCompendium(pack, id) : undefined);
  if (!actor) throw refusal("extrasGone", { name });
  return actor;
}

/** Doors count as walls, open or not, so that a squad arrives in one room. */
function floorOf(scene: Scene.Implementation, sample: TokenDocument.Implementation, spot: Point): Floor {
  const { grid } = scene;
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const along = (value: number, from: number): number => from + Math.round((value - from) / grid.size) * grid.size;
  const margin = grid.isGridless ? grid.size / 2 : 1;
  return {
    pitch: grid.size,
    centre: (point) =>
      grid.isGridless ? { x: along(point.x, spot.x), y: along(point.y, spot.y) } : grid.getCenterPoint(point),
    contains: ({ x, y }) =>
      Math.min(x - sceneX, y - sceneY, sceneX + sceneWidth - x, sceneY + sceneHeight - y) >= margin,
    walls: wallsAround(read.token(sample))
      .filter(({ stopsMovement }) => stopsMovement)
      .map(({ ends }) => ends),
  };
}

/** A view that has drifted off the map stands for the nearest spot on it. */
function viewCentre({ dimensions: { sceneX, sceneY, sceneWidth, sceneHeight }, grid }: Scene.Implementation): Point {
  const within = (value: number, from: number, length: number): number =>
    Math.max(from + grid.size / 2, Math.min(from + length - grid.size / 2, value));
  const { x = 0, y = 0 } = canvas.stage?.pivot ?? {};
  return { x: within(x, sceneX, sceneWidth), y: within(y, sceneY, sceneHeight) };
}

function placesFor(
  scene: Scene.Implementation,
  sample: TokenDocument.Implementation,
  spot: Point,
  count: number,
): Point[] {
  const acrossOf = ({ width, height }: TokenDocument.Implementation): number =>
    Math.max(width, height) * scene.grid.size;
  const standing = scene.tokens
    .filter((token) => sharesLevel(read.token(token), read.token(sample)))
    .map((token) => ({ ...centreOf(read.token(token)), across: acrossOf(token) }));
  const middle = sample.getCenterPoint({ x: 0, y: 0 });
  const places = freePlaces(floorOf(scene, sample, spot), spot, standing, count, (space) => {
    const { x, y } = sample.getSnappedPosition({ x: space.x - middle.x, y: space.y - middle.y });
    return {
      x: x + middle.x,
      y: y + middle.y,
      across: acrossOf(sample),
      corner: { x: Math.round(x), y: Math.round(y) },
    };
  });
  // Numbered as a page is read, so that Agent 7 is easy to find.
  return places.map(({ corner }) => corner).sort((a, b) => a.y - b.y || a.x - b.x);
}

async function placeExtras(
  { template, count, hidden }: ExtrasChoice,
  beside: TokenDocument.Implementation | null,
): Promise<void> {
  const { scene } = canvas;
  if (!scene) throw refusal("extrasNoScene");
  if (!template) throw refusal("extrasNone");
  const actor = await actorOf(template);
  const data = { ...(await actor.getTokenDocument()).toObject(), ...viewedLevel(), actorLink: false, hidden };
  const spot = beside?.parent === scene ? centreOf(read.token(beside)) : viewCentre(scene);
  const corners = placesFor(scene, new TokenDocument.implementation(data, { parent: scene }), spot, count);
  if (corners.length < count) throw refusal("extrasNoRoom", { count: corners.length });

  const names = scene.tokens.map(({ name }) => name);
  const tokens = corners.map((corner) => {
    const name = numberedName(actor.prototypeToken.name || actor.name, names);
    names.push(name);
    return { ...data, ...corner, name };
  });
  await scene.createEmbeddedDocuments("Token", tokens);
}

export async function askForExtras(): Promise<void> {
  if (!canvas.scene) throw refusal("extrasNoScene");
  const choices = templates();
  const selected = canvas.tokens?.controlled[0]?.document ?? null;
  const name = selected?.name ?? null;
  await Prompt.open({
    figure: { name: t("extras.button"), img: systemPath("assets/tokens/mook.svg") },
    heading: t("extras.button"),
    verb: t("extras.verb"),
    view: (answers) => extrasView(t, choices, name, answers),
    submit: async (answers) => {
      const choice = readExtrasChoice(choices, name, answers);
      await placeExtras(choice, choice.besideToken ? selected : null);
      return true;
    },
  });
}
