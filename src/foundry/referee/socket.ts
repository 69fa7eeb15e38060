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
import { Waiting } from "./waiting";

const ANSWERS_KEPT = 500;

/** The requests that this tab has begun or queued. It finishes them even if another has become the referee. */
const inHand = new Set<string>();
const waiting = new Waiting<Refusal | null>((request) => {
  // A spare tab that takes over does its own request, and would not hear itself on the socket.
  if (inHand.has(request)) waiting.heardOf([request]);
  else send({ waitingFor: request });
});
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

async function attempt(request: string, intent: Intent, sender: User.Implementation): Promise<Refusal | null> {
  inHand.add(request);
  try {
    await decideInTurn(intent, sender);
    return null;
  } catch (error) {
    if (error instanceof Refusal) return error;
    await notifyingErrors(() => {
      throw error;
    });
    return refusal("refereeFailed");
  } finally {
    inHand.delete(request);
  }
}

async function answer(request: string, intent: Intent, sender: User.Implementation): Promise<void> {
  const refused = await (answers.get(request) ?? remember(request, attempt(request, intent, sender)));
  waiting.answer(request, refused);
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
      waiting.answer(envelope.reply, refused);
    } else if ("waitingFor" in envelope) {
      if (inHand.has(envelope.waitingFor)) send({ inHand: [...inHand] });
    } else if ("inHand" in envelope) {
      if (sender.isGM) waiting.heardOf(envelope.inHand);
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
  const answered = waiting.for(id);
  send({ request: id, intent });
  receive(id, intent, game.user);
  const refused = await answered;
  if (refused === "silence") throw refusal("noAnswer");
  if (refused) throw refused;
}
