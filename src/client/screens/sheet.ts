/** A character's sheet in play: what it shows, and the buttons that are not about building. */
import { characterView, limitedView } from "../../views/sheets/character";
import { itemCardOf } from "../../views/sheets/item-card";
import type { SheetViewer } from "../../views/sheets/play";
import { characterOf } from "../../world/character";
import type { ReadonlyActor, World } from "../../world/documents";
import { objectsAtHand } from "../../world/objects";
import { combatantOf } from "../../world/phase";
import { identify, withKnownNames } from "../../world/secrets";
import { openAttackOrVolley } from "../attack/open";
import { rollTrait } from "../campaign/trait-rolls";
import { rollCheck } from "../character/checks";
import { modifyCv } from "../character/cv-modifier";
import { pressLastingEffect } from "../character/lasting-effects";
import { changeClip, reload, switchPower, usePowerOf } from "../character/powers";
import { cure, push, recover, rest } from "../character/recovery";
import { search } from "../character/search";
import { findWeakness, rollLuck } from "../character/talents";
import type { Client, Dataset } from "../client";
import { commandClock, takeAction } from "../clock/actions";
import { tokenOf } from "../selection";
import { postItemCard } from "./item-card";

/** What the user has chosen on the sheet itself. */
type SheetChoices = Pick<SheetViewer, "filter" | "playMode">;

/** Names the actors that this user may read. */
export function knownActorName(world: World): SheetViewer["actorName"] {
  return (uuid) => {
    const other = world.actor(uuid);
    return other?.permits(world.user, "OBSERVER") ? other.name : undefined;
  };
}

export function sheetContext(world: World, actor: ReadonlyActor, canEdit: boolean, choices?: SheetChoices): object {
  const character = withKnownNames(world, characterOf(world, actor));
  const fight = combatantOf(world, actor)?.combat.fight;
  const actorName = knownActorName(world);
  const token = actor.token ?? world.canvas.tokens.find((each) => each.actor === actor);
  const [object] = token && canEdit ? objectsAtHand(world, token) : [];
  const viewer = {
    ...choices,
    own: canEdit,
    isGM: world.user.isGM,
    actorName,
    object: object && identify(world, object).name,
  };
  return { view: characterView(world.t, character, viewer, fight?.clock ?? null, actor.source), step: fight?.step };
}

/**
 * The sheet for Limited rights. An actor in the directory shows only what its entry does, since a tier or a focus could
 * be matched to a token's.
 */
export function limitedSheetContext(world: World, actor: ReadonlyActor): object {
  if (!actor.token) return { name: actor.name, img: actor.img, portraitOnly: true };
  const identity = identify(world, actor.token);
  const { name, img, named } = identity;
  if (!named) return { name, img, portraitOnly: true };
  return { name, img, ...limitedView(world.t, characterOf(world, actor), identity) };
}

/** `what` is the id of the button's item, or else its `data-what`. */
type SheetAction = (client: Client, actor: ReadonlyActor, what: string) => Promise<void>;

const attack: SheetAction = (client, actor, id) =>
  openAttackOrVolley(client, tokenOf(client.world, actor), id, client.world.canvas.targeted);

const place: SheetAction = (client, actor, item) => usePowerOf(client, actor, { kind: "place", item });

/** `step` is the moment that the sheet showed, so that a late click cannot end the next figure's Phase. */
const endPhase: SheetAction = async (client, actor, step) => {
  const combatant = combatantOf(client.world, actor);
  if (combatant) await commandClock(client, combatant.combat, "next", Number(step));
};

const wake: SheetAction = async (client, actor) => {
  const combatant = combatantOf(client.world, actor);
  if (combatant) await takeAction(client, combatant.combat, combatant.id, "wake");
};

const sendToChat: SheetAction = async (client, actor, id) => {
  const { world } = client;
  const card = itemCardOf(world.t, characterOf(world, actor), id);
  if (card) await postItemCard(client, actor, card);
};

/** By `data-use`. */
const ACTIONS: Partial<Record<string, SheetAction>> = {
  attack,
  roll: rollCheck,
  search: (client, actor) => search(client, tokenOf(client.world, actor)),
  luck: rollLuck,
  findWeakness,
  switch: switchPower,
  place,
  changeClip,
  reload,
  endPhase,
  wake,
  recover,
  push,
  sendToChat,
  points: (client, actor) => client.openPoints(actor),
  traitRoll: (client, actor, id) => rollTrait(client, actor, id, "needs"),
  traitRecovery: (client, actor, id) => rollTrait(client, actor, id, "recovery"),
  traitDamage: (client, actor, id) => rollTrait(client, actor, id, "dice"),
};
const GM_ACTIONS: Partial<Record<string, SheetAction>> = {
  ...ACTIONS,
  rest,
  cure,
  modifyCv: (client, actor) => modifyCv(client, actor, "other"),
};

/** `itemId` is that of the row that the button is in. */
export async function pressOnSheet(
  client: Client,
  actor: ReadonlyActor,
  button: Dataset,
  itemId?: string,
): Promise<void> {
  if (button.maneuver) return attack(client, actor, button.maneuver);
  if (button.lastingEffect) return pressLastingEffect(client, actor, button);
  const actions = client.world.user.isGM ? GM_ACTIONS : ACTIONS;
  await actions[button.use ?? ""]?.(client, actor, itemId ?? button.what ?? "");
}
