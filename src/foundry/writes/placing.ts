/** The writes by which Multiform, Duplication and Summon change the map. Only the referee makes them. */
import type { Write } from "../../world/writes";
import { SYSTEM_ID } from "../../world/system";
import { elevationAndLevelOf } from "../core/compat";
import { characterData } from "../data/documents";
import { isMarker } from "../data/statuses";
import { scaleOf } from "./token-scale";

type WriteOf<Kind extends Write["kind"]> = Extract<Write, { kind: Kind }>;
type Token = TokenDocument.Implementation;

/** What of a token tells one form from another. A dynamic ring may have a picture of its own, which hides the texture. */
const LOOK = ["name", "width", "height", "texture", "ring"];

interface Look {
  fields: object;
  /** How much of its picture's scale is Growth's or Shrinking's. */
  scale: number;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface FlagConfig {
    Token: {
      "segment-twelve": {
        /** How it looked as the actor that it was placed from, which may differ from that actor's prototype. */
        trueForm?: { actorId: string | null; look: Look };
        /** What its picture's scale has been multiplied by, for Growth or Shrinking. */
        scale?: number;
      };
    };
  }
}

/** What the options of a token's update carry when it changes form. */
export interface Swapped {
  [SYSTEM_ID]?: { formerActor?: string | null };
}

function lookOf(token: Token): Look {
  const fields = Object.entries(token.toObject()).filter(([key]) => LOOK.includes(key));
  return { fields: Object.fromEntries(fields), scale: scaleOf(token) };
}

function combatantsOf(token: Token): Combatant.Implementation[] {
  return game.combats.contents.flatMap(({ combatants }) => combatants.filter((each) => each.token === token));
}

export async function swapActor(token: Token, actor: Actor.Implementation): Promise<void> {
  const { actorId } = token;
  const kept = token.getFlag(SYSTEM_ID, "trueForm");
  const trueForm = kept && kept.actorId !== actorId ? kept : { actorId, look: lookOf(token) };
  const { fields, scale } = trueForm.actorId === actor.id ? trueForm.look : lookOf(await actor.getTokenDocument());
  const flags = { [SYSTEM_ID]: { trueForm, scale } };
  const options: object = { [SYSTEM_ID]: { formerActor: actorId } } satisfies Swapped;
  await token.update(structuredClone({ ...fields, actorId: actor.id, flags }), options);
  for (const combatant of combatantsOf(token)) await combatant.update({ actorId: token.actorId });
}

/** It has the same owners. It has no statuses, and no flags, by which an import would take it for the original. */
export async function copyActor(
  actor: Actor.Implementation,
  { id, name, without, system }: WriteOf<"copyActor">,
): Promise<void> {
  const data = actor.toObject();
  const copy = {
    ...data,
    _id: id,
    name,
    flags: {},
    system: { ...characterData(actor).toObject(), ...structuredClone(system) },
    items: data.items.filter(({ _id }) => _id !== without),
    effects: actor.effects.filter((effect) => !isMarker(effect)).map((effect) => effect.toObject()),
    prototypeToken: { ...data.prototypeToken, name, actorLink: true },
  };
  await Actor.implementation.create(copy as Actor.CreateData, { keepId: true, keepEmbeddedIds: true });
}

export async function placeToken(
  beside: Token,
  actor: Actor.Implementation,
  { id, centre, side, duplicate }: WriteOf<"placeToken">,
): Promise<void> {
  const { parent: scene, hidden } = beside;
  const { SECRET: secret, HOSTILE: hostile, NEUTRAL: neutral, FRIENDLY: friendly } = CONST.TOKEN_DISPOSITIONS;
  const fresh = await actor.getTokenDocument();
  const prototype = fresh.toObject();
  const { fields, scale } = lookOf(duplicate?.looksAlike ? beside : fresh);
  const data = {
    ...prototype,
    ...fields,
    ...elevationAndLevelOf(beside),
    _id: id,
    name: duplicate?.name ?? prototype.name,
    flags: { ...prototype.flags, [SYSTEM_ID]: { scale } },
    actorLink: duplicate !== undefined,
    disposition: { secret, hostile, neutral, friendly }[side],
    hidden,
  };
  const token = new TokenDocument.implementation(structuredClone(data), { parent: scene });
  const middle = token.getCenterPoint({ x: 0, y: 0 });
  const { x, y } = token.getSnappedPosition({ x: centre.x - middle.x, y: centre.y - middle.y });
  await scene?.createEmbeddedDocuments("Token", [{ ...data, x: Math.round(x), y: Math.round(y) }], { keepId: true });
}

export async function joinCombat(
  combat: Combat.Implementation,
  token: Token,
  { id, hidden }: WriteOf<"joinCombat">,
): Promise<void> {
  const data = { _id: id, tokenId: token.id, sceneId: token.parent?.id, actorId: token.actorId, hidden };
  await combat.createEmbeddedDocuments("Combatant", [data], { keepId: true });
}

/** Foundry removes a token's Combatants by a later write, and the clock must not meet them meanwhile. */
export async function deleteToken(token: Token): Promise<void> {
  for (const combatant of combatantsOf(token)) await combatant.delete();
  await token.delete();
}
