/** Requests to the referee, and its replies. */
import { decide } from "../../referee/decide";
import type { Intent } from "../../referee/intents";
import { Refusal } from "../../world/refusal";
import { refusal, notifyingErrors } from "../core/notifications";
import { read, world } from "../readers/world";
import { carryOut } from "../writes/writer";
import { listen, send } from "./channel";
import { checkElection, claimWork, isReferee, onElectionMessage } from "./election";
import { enqueue } from "./queue";

const PATIENCE_MS = 20_000;
const ANSWERS_KEPT = 500;

const waiting = new Map<string, (refusal: Refusal | null) => void>();
/** A second copy of a request gets the first one's answer, though it might be granted by now. */
const answers = new Map<string, Promise<Refusal | null>>();

function remember(request: string, answer: Promise<Refusal | null>): Promise<Refusal | null> {
  answers.set(request, answer);
  const [oldest] = answers.keys();
  if (oldest !== undefined && answers.size > ANSWERS_KEPT) answers.delete(oldest);
  return answer;
}

function decideInTurn(intent: Intent, sender: User.Implementation): Promise<void> {
  return enqueue(() => carryOut(decide(world, intent, read.user(sender))));
}

async function attempt(intent: Intent, sender: User.Implementation): Promise<Refusal | null> {
  try {
    await decideInTurn(intent, sender);
    return null;
  } catch (error) {
    if (error instanceof Refusal) return error;
    await notifyingErrors(() => {
      throw error;
    });
    return refusal("refereeFailed");
  }
}

async function answer(request: string, intent: Intent, sender: User.Implementation): Promise<void> {
  const refused = await (answers.get(request) ?? remember(request, attempt(intent, sender)));
  waiting.get(request)?.(refused);
  send({ reply: request, refusal: refused && { key: refused.key, values: refused.values } });
}

function receive(request: string, intent: Intent, sender: User.Implementation): void {
  claimWork(request, () => void notifyingErrors(() => answer(request, intent, sender)));
}

export function listenForIntents(onIncoming: (tokens: string[]) => unknown): void {
  listen((envelope, sender) => {
    if ("request" in envelope) {
      receive(envelope.request, envelope.intent, sender);
    } else if ("reply" in envelope) {
      if (!sender.isGM) return;
      const refused = envelope.refusal && refusal(envelope.refusal.key, envelope.refusal.values);
      if (game.user.isGM) void remember(envelope.reply, Promise.resolve(refused));
      waiting.get(envelope.reply)?.(refused);
    } else if ("incoming" in envelope) {
      if (sender.isGM && !game.user.isGM) void notifyingErrors(() => onIncoming(envelope.incoming));
    } else {
      onElectionMessage(envelope, sender);
    }
  });
  checkElection();
  Hooks.on("userConnected", checkElection);
}

export function announceVolley(tokens: string[]): void {
  send({ incoming: tokens });
}

/** Resolves once the active GM's client has done it, and throws a Refusal if it will not or cannot. */
export async function askReferee(intent: Intent): Promise<void> {
  if (isReferee()) return decideInTurn(intent, game.user);
  if (!game.users.activeGM) throw refusal(intent.kind === "clock" ? "noGMForClock" : "noGM");

  const id = foundry.utils.randomID();
  const refused = await new Promise<Refusal | null>((resolve) => {
    waiting.set(id, resolve);
    setTimeout(() => {
      resolve(refusal("noAnswer"));
    }, PATIENCE_MS);
    send({ request: id, intent });
    receive(id, intent, game.user);
  });
  waiting.delete(id);
  if (refused) throw refused;
}
