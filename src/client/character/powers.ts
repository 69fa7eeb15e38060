/** Switching defenses, movement and extra damage on and off, and reloading. */
import { overdrawnBy } from "../../rules/character/reserve";
import { METRES_PER_HEX } from "../../rules/core/distance";
import { along, heading, type Point } from "../../rules/core/geometry";
import type { LastingEffect } from "../../rules/state/lasting-effects";
import { characterOf } from "../../world/character";
import type { ReadonlyActor } from "../../world/documents";
import { Refusal } from "../../world/refusal";
import { spacesAlong } from "../../world/spaces";
import { figureOnMap } from "../../world/terrain";
import type { Client } from "../client";
import { overrules } from "../overrule";
import { tokenOf } from "../selection";
import { changeOwnFigure } from "./change";

/** Asks where a Force Wall goes. It stands square to its maker, centred on the spot that is picked. False if none is. */
export async function raiseWall(client: Client, actor: ReadonlyActor, id: string): Promise<boolean> {
  const token = tokenOf(client.world, actor);
  const item = actor.items.find((each) => each.id === id);
  if (item?.type !== "defense") throw new Refusal(client.world.t, "lastingEffectGone");
  const { scene } = token;
  const { place } = figureOnMap(token);
  const half = item.system.wall.metres / 2;
  const ends = (spot: Point): [Point, Point] => {
    const { x, y } = heading(place, spot);
    return [along(spot, { x: y, y: -x }, half), along(spot, { x: -y, y: x }, half)];
  };
  const spot = await client.pickSpot(scene, {
    purpose: "wall",
    preview: (over) => spacesAlong(scene, ...ends(over)),
    usual: along(place, { x: 0, y: -1 }, METRES_PER_HEX),
  });
  if (!spot) return false;

  const [from, to] = ends(spot);
  const wall: LastingEffect = { kind: "wall", id: `wall:${id}`, item: id, scene: scene.id, from, to };
  await changeOwnFigure(client, actor, { kind: "begin", effect: wall });
  return true;
}

export async function switchPower(client: Client, actor: ReadonlyActor, id: string): Promise<void> {
  const item = actor.items.find((each) => each.id === id);
  if (!item || !("active" in item.system)) return;
  if (item.system.active) return client.write({ kind: "switchPowers", actor: actor.uuid, on: [], off: [id] });

  const overdrawn = overdrawnBy(characterOf(client.world, actor), id);
  if (overdrawn && !(await overrules(client, { code: "overReserve", values: { ...overdrawn } }))) return;
  const isWall = item.type === "defense" && item.system.wall.metres > 0;
  if (isWall && !(await raiseWall(client, actor, id))) return;
  await client.write({ kind: "switchPowers", actor: actor.uuid, on: [id], off: [] });
}

/** Gives back all of an item's charges. */
export function reload(client: Client, actor: ReadonlyActor, id: string): Promise<void> {
  return changeOwnFigure(client, actor, { kind: "reload", item: id });
}
