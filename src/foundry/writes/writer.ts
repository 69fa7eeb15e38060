/** Makes the writes that the referee and the client decide on. It decides nothing itself. */
import type { Switched } from "../../rules/state/state-diff";
import { type Decision, type DiceRequest, makeWrite, runDecision, type Write, type Writer } from "../../world/writes";
import { refusal } from "../core/notifications";
import { optionalAsync } from "../core/optional";
import { actorAt, tokenAt } from "../data/documents";
import { setStatuses } from "../data/statuses";
import { rollD6, showDice } from "./dice";
import { storeFight } from "./fight";
import { displace } from "./move";
import { post } from "./post";
import { callCardHook } from "./system-hooks";
import { settingStatuses } from "./thresholds";

/** `key` names the refusal for a document that has been deleted since the write was decided on. */
function existing<Document>(document: Document | null | undefined, key: string): Document {
  if (!document) throw refusal(key);
  return document;
}

const actorFor = (uuid: string) => existing(actorAt(uuid), "tokenGone");
const tokenFor = (uuid: string) => existing(tokenAt(uuid), "tokenGone");
const messageFor = (id: string) => existing(game.messages.get(id), "cardGone");
const combatFor = (id: string) => existing(game.combats.get(id), "combatGone");

/** The data of an update of `system`. Foundry changes what it is handed, and readers share these values. */
function systemUpdate(system: object): object {
  return { system: structuredClone(system) };
}

async function switchPowers(actor: Actor.Implementation, { on, off }: Switched): Promise<void> {
  const updates = [...on, ...off]
    .filter((id) => actor.items.has(id))
    .map((id) => ({ _id: id, system: { active: on.includes(id) } }));
  if (updates.length > 0) await actor.updateEmbeddedDocuments("Item", updates);
}

const WRITER: Writer = {
  updateActor: ({ actor, system }) => actorFor(actor).update(systemUpdate(system), settingStatuses()),
  switchStatuses: ({ actor, on, off }) => setStatuses(actorFor(actor), { on, off }),
  switchPowers: ({ actor, on, off }) => switchPowers(actorFor(actor), { on, off }),
  moveToken: ({ token, corner, beside }) => displace(tokenFor(token), corner, beside ? tokenFor(beside) : undefined),
  clearMovement: ({ token }) => optionalAsync("movementHistory", () => tokenFor(token).clearMovementHistory()),
  postMessage: ({ message }) => post(message),
  updateMessage: ({ message, system }) => messageFor(message).update(systemUpdate(system)),
  deleteMessage: ({ message }) => game.messages.get(message)?.delete(),
  storeFight: ({ combat, fight, direction }) => storeFight(combatFor(combat), fight, direction),
  arrange: ({ combat, arrangements }) => combatFor(combat).update(systemUpdate({ arrangements })),
  advanceTime: ({ seconds }) => game.time.advance(seconds),
  callHook: ({ hook, message }) => {
    callCardHook(hook, messageFor(message));
  },
};

async function rollFor({ count, shownTo }: DiceRequest): Promise<number[]> {
  const dice = await rollD6(count);
  if (shownTo) showDice(dice, shownTo);
  return dice.faces;
}

/** Makes one write in Foundry. */
export function write(change: Write): Promise<void> {
  return makeWrite(WRITER, change);
}

/** Makes all the writes and rolls of a decision. */
export function carryOut(decision: Decision): Promise<void> {
  return runDecision(decision, WRITER, rollFor);
}
