/** Whether a power may swap or place an actor, and where. It is settled before anything is paid. */
import { powerState } from "../rules/character/current";
import { gainByRejoining, lostFrom } from "../rules/character/forms";
import { numberedName } from "../rules/character/tiers";
import type { Placing } from "../rules/clock/placing";
import type { PowerUse } from "../rules/clock/power-use";
import { REACH_METRES } from "../rules/core/distance";
import { readValues } from "../rules/powers/fields";
import { POWER_KINDS } from "../rules/powers/power-kinds";
import type { LastingEffectOf } from "../rules/state/lasting-effects";
import { characterWith, stateOf } from "../world/character";
import type { ReadonlyActor, ReadonlyToken, ReadonlyUser, TokenSize, World } from "../world/documents";
import { centreOf, metresBetween } from "../world/measure";
import { combatantOf } from "../world/phase";
import { Refusal } from "../world/refusal";
import { roomBeside } from "../world/room";
import { owns, sharesLevel } from "../world/tokens";
import { duplicateOf, effectsOn, formOf, tokensOf } from "./placed-figures";

type Use = Extract<PowerUse, { kind: "place" }>;

interface Request {
  world: World;
  actor: ReadonlyActor;
  use: Use;
  sender: ReadonlyUser;
  /** The power's. */
  name: string;
}

function refusal({ world, name }: Request, key: string, values = {}): Refusal {
  return new Refusal(world.t, `placing.${key}`, { name, ...values });
}

/**
 * A player can type any UUID into their own power, so the GM's permissions on that actor decide. One that is not allowed
 * gets the same answer as one that does not exist. A form or a duplicate is played by the figure's player, who must own
 * it even when the GM clicks.
 */
function allowedActor(request: Request, uuid: string, level: "OBSERVER" | "OWNER"): ReadonlyActor {
  const { world, actor, sender } = request;
  if (uuid === "") throw refusal(request, "noActor");
  const found = world.actors.find((each) => each.uuid === uuid);
  const lacking = level === "OWNER" ? "needsOWNER" : "needsOBSERVER";
  if (!found?.permits(sender, level)) throw refusal(request, sender.isGM ? "actorGone" : lacking);
  const players = level === "OWNER" ? world.users.filter((user) => !user.isGM && owns(user, actor)) : [];
  if (players.length > 0 && !players.some((player) => owns(player, found))) throw refusal(request, "playerMustOwn");
  return found;
}

/** The one that is fighting, or else the one that the user has in view. */
function ownToken(request: Request): ReadonlyToken {
  const { world, actor, use } = request;
  const token = combatantOf(world, actor)?.token ?? actor.token ?? world.token(use.token ?? "");
  if (token?.actor !== actor) throw refusal(request, "noToken");
  return token;
}

function arrival(request: Request, source: ReadonlyActor, size: TokenSize) {
  const { world, use } = request;
  const { id } = use;
  const beside = ownToken(request);
  const ids = [
    ...world.actors.map((each) => each.id),
    ...world.combats.flatMap(({ combatants }) => combatants.map((each) => each.id)),
  ];
  if (!id || ids.includes(id) || beside.scene.tokens.some(({ uuid }) => uuid.endsWith(id))) {
    throw refusal(request, "repeated");
  }
  const centre = roomBeside(world, beside, size);
  if (!centre) throw refusal(request, "noRoom");
  return { id, source: source.uuid, beside: beside.uuid, centre };
}

function planSwap(request: Request, uuid: string): Placing {
  const { world, actor, name } = request;
  if (actor.token || effectsOn(actor, "duplicateOf").length > 0) throw refusal(request, "notLinked");
  const scenes = tokensOf(world, actor).map(({ scene }) => scene);
  if (scenes.length === 0) throw refusal(request, "noToken");
  const to = allowedActor(request, uuid, "OWNER");
  const theirs = tokensOf(world, to);
  const isBusy = combatantOf(world, to) !== null || (theirs.length > 0 && formOf(to) !== null);
  if (isBusy || theirs.some(({ scene }) => scenes.includes(scene))) throw refusal(request, "formInUse");

  const fromForm = formOf(actor);
  const wayBack = fromForm ?? { kind: "form", id: "form", name, original: actor.uuid };
  return {
    kind: "swap",
    from: actor.uuid,
    to: to.uuid,
    fromForm,
    toForm: wayBack.original === to.uuid ? null : wayBack,
  };
}

/** With no actor named, it copies its owner. A duplicate starts as hurt as its original, or rejoining would heal. */
function planDuplicate(request: Request, uuid: string, copies: number): Placing {
  const { world, actor, use } = request;
  const out = effectsOn(actor, "duplicate").filter(({ item }) => item === use.item);
  if (out.filter(({ id }) => duplicateOf(world, actor, id)?.token).length >= copies) {
    throw refusal(request, "allCopiesOut", { copies });
  }
  const source = uuid === "" || uuid === actor.uuid ? actor : allowedActor(request, uuid, "OWNER");
  const token = ownToken(request);
  const plain = source === actor ? token.name : source.tokenName || source.name;
  const name = numberedName(plain, [`${plain} 1`, ...token.scene.tokens.map((each) => each.name)]);
  const place = arrival(request, source, source === actor ? token : source.tokenSize);
  const lost = lostFrom(stateOf(world, actor));
  return { kind: "duplicate", ...place, original: actor.uuid, item: use.item, name, lost };
}

function planRejoin(request: Request, { id, item, source, name }: LastingEffectOf<"duplicate">): Placing {
  const { world, actor } = request;
  const duplicate = duplicateOf(world, actor, id);
  if (!duplicate?.token) throw refusal(request, "duplicateGone");
  const { token } = duplicate;
  const own = ownToken(request);
  const isNear = own.scene === token.scene && sharesLevel(own, token) && metresBetween(own, token) <= REACH_METRES;
  if (!isNear) throw refusal(request, "tooFar");
  if (duplicate.actor.statuses.includes("dead")) throw refusal(request, "dead");
  const lost = lostFrom(stateOf(world, duplicate.actor));
  const gained = gainByRejoining(lostFrom(stateOf(world, actor)), lost);
  // The effect is the player's to edit, and a step back would copy whatever actor it names.
  const isAllowed = world.users.every((user) => !owns(user, actor) || owns(user, world.actor(source)));
  const place = { id, source: isAllowed ? source : actor.uuid, beside: own.uuid, centre: centreOf(token) };
  return { kind: "rejoin", ...place, original: actor.uuid, item, name, lost, gained };
}

/** `use.item` is a power's id, or that of the lasting effect which is the way back from one. Throws a Refusal. */
export function planPlacing(world: World, actor: ReadonlyActor, use: Use, sender: ReadonlyUser): Placing {
  const named = (name: string): Request => ({ world, actor, use, sender, name });
  const form = formOf(actor);
  const duplicate = effectsOn(actor, "duplicate").find(({ id }) => id === use.item);
  if (!world.gmConnected) throw refusal(named(""), "noGM");
  if (form?.id === use.item) return planSwap(named(form.name), form.original);
  if (duplicate) return planRejoin(named(duplicate.name), duplicate);

  const item = powerState(characterWith(world, actor), use.item)?.item;
  const kind = item?.type === "power" ? POWER_KINDS[item.system.kind] : undefined;
  if (item?.type !== "power" || !kind?.places) throw new Refusal(world.t, "powerGone");
  const request = named(item.name);
  const { actor: uuid = "", copies = 1 } = readValues(kind.fields, item.system.values);
  if (kind.places.how === "swap") return planSwap(request, String(uuid));
  if (kind.places.how === "duplicate") return planDuplicate(request, String(uuid), Number(copies));
  const summoned = allowedActor(request, String(uuid), "OBSERVER");
  return { kind: "summon", ...arrival(request, summoned, summoned.tokenSize) };
}
