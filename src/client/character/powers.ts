/** Switching powers on and off, and reloading. */
import { powerState } from "../../rules/character/current";
import { fullRestriction, useTimingRestriction } from "../../rules/clock/actions";
import { powerRestriction } from "../../rules/clock/power-restrictions";
import { isSwitchedOn, type PowerUse } from "../../rules/clock/power-use";
import { METRES_PER_HEX } from "../../rules/core/distance";
import { along, heading, type Point } from "../../rules/core/geometry";
import { readDefense } from "../../rules/powers/defense-kinds/read";
import type { LastingEffect } from "../../rules/state/lasting-effects";
import { actionRestrictionText } from "../../views/notices";
import { characterOf } from "../../world/character";
import type { ReadonlyActor, World } from "../../world/documents";
import { encounterOf, type OnClock, onClock } from "../../world/encounter";
import { combatantOf } from "../../world/phase";
import { Refusal } from "../../world/refusal";
import { spacesAlong } from "../../world/spaces";
import { figureOnMap } from "../../world/terrain";
import type { Client } from "../client";
import { commandClock } from "../clock/actions";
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

/** What a user must agree to before a figure on the speed chart uses a power. Null if they do not. */
async function inTime(client: Client, acting: OnClock, use: PowerUse): Promise<PowerUse | null> {
  const { t, user } = client.world;
  const restriction = useTimingRestriction(acting.clock, acting, use);
  // The GM sets figures up at any time, and is not asked about it.
  if (!restriction || user.isGM) return use;
  const aborting = { ...use, abort: true };
  const mayAbort = restriction.code === "notInPhase" && !fullRestriction(acting.clock, acting, aborting);
  if (!mayAbort || use.kind !== "switch")
    throw new Refusal(t, "barred", { reason: actionRestrictionText(t, restriction) });
  const name = powerState(acting.fighter.character, use.item)?.item.name ?? "";
  return (await client.confirm("action.abortTitle", t("action.abortToPower", { name }))) ? aborting : null;
}

/** The UUID of a selected token of an actor's, or else of any on the user's map. */
function tokenInView({ canvas }: World, actor: ReadonlyActor): string | undefined {
  return [...canvas.selected, ...canvas.tokens].find((token) => token.actorId === actor.id && token.actor === actor)
    ?.uuid;
}

/**
 * Switches a power, places an actor with one or changes a clip. On the speed chart that is an action, which a step back
 * undoes. With no GM connected the chart stands still, and the owner does it alone.
 */
export async function usePowerOf(client: Client, actor: ReadonlyActor, asked: PowerUse): Promise<void> {
  const { world } = client;
  const restriction = powerRestriction(characterOf(world, actor), asked);
  if (restriction && !(await overrules(client, restriction))) return;
  const combatant = world.gmConnected ? combatantOf(world, actor) : null;
  const acting = combatant && onClock(encounterOf(world, combatant.combat), combatant.id);
  const located =
    asked.kind === "place" ? { ...asked, id: client.randomId(), token: tokenInView(world, actor) } : asked;
  const use = acting ? await inTime(client, acting, located) : located;
  if (!use) return;

  const item = actor.items.find(({ id }) => id === use.item);
  const raises =
    use.kind === "switch" && use.on && item?.type === "defense" && readDefense(item.system).wall.metres > 0;
  if (raises && !(await raiseWall(client, actor, use.item))) return;
  if (!acting) return changeOwnFigure(client, actor, use);
  await commandClock(client, combatant.combat, { id: combatant.id, action: use, overrule: world.user.isGM });
}

/** `id` is a power's, a list's, a framework's, a talent's or HERO_IDENTITY. */
export function switchPower(client: Client, actor: ReadonlyActor, id: string): Promise<void> {
  const item = actor.items.find((each) => each.id === id);
  if (item?.type === "trait") {
    const [on, off] = item.system.active ? [[], [id]] : [[id], []];
    return client.write({ kind: "switchPowers", actor: actor.uuid, on, off });
  }
  const on = !isSwitchedOn(characterOf(client.world, actor), id);
  return usePowerOf(client, actor, { kind: "switch", item: id, on });
}

export function changeClip(client: Client, actor: ReadonlyActor, id: string): Promise<void> {
  return usePowerOf(client, actor, { kind: "changeClip", item: id });
}

/** Gives back all of an item's charges and clips. It also repairs Ablative armor, and fills an Endurance Reserve. */
export function reload(client: Client, actor: ReadonlyActor, id: string): Promise<void> {
  const item = powerState(characterOf(client.world, actor), id)?.charges?.owner ?? id;
  return changeOwnFigure(client, actor, { kind: "reload", item });
}
