/** The socket, not a query: only a socket message comes with a sender that the server vouches for. */
import * as v from "valibot";
import { Refusal, reporting } from "../messages";
import { SYSTEM_ID } from "../system";
import { type Intent, intentSchema } from "./intents";
import { carryOut } from "./referee";

const CHANNEL = `system.${SYSTEM_ID}`;
const PATIENCE_MS = 10_000;

const refusalSchema = v.object({ key: v.string(), values: v.record(v.string(), v.union([v.string(), v.number()])) });
const envelopeSchema = v.union([
  v.object({ request: v.string(), intent: intentSchema }),
  v.object({ reply: v.string(), refusal: v.nullable(refusalSchema) }),
]);
type Envelope = v.InferOutput<typeof envelopeSchema>;

const waiting = new Map<string, (refusal: Refusal | null) => void>();
let queue: Promise<unknown> = Promise.resolve();

/** One intent at a time, each seeing all that the one before it wrote. */
function enqueue(intent: Intent, sender: User.Implementation): Promise<void> {
  const done = queue.then(() => carryOut(intent, sender));
  queue = done.catch(() => null);
  return done;
}

function send(envelope: Envelope): void {
  game.socket.emit(CHANNEL, envelope);
}

async function answer(request: string, intent: Intent, sender: User.Implementation): Promise<void> {
  try {
    await enqueue(intent, sender);
    send({ reply: request, refusal: null });
  } catch (error) {
    const { key, values } = error instanceof Refusal ? error : new Refusal("refereeFailed");
    send({ reply: request, refusal: { key, values } });
    if (!(error instanceof Refusal)) throw error;
  }
}

export function listenForIntents(): void {
  game.socket.on(CHANNEL, (payload: unknown, senderId: string) => {
    const { success, output: envelope } = v.safeParse(envelopeSchema, payload);
    const sender = game.users.get(senderId);
    if (!success || !sender) return;
    if ("request" in envelope) {
      if (game.user.isActiveGM) void reporting(() => answer(envelope.request, envelope.intent, sender));
    } else if (sender.isGM) {
      waiting.get(envelope.reply)?.(envelope.refusal && new Refusal(envelope.refusal.key, envelope.refusal.values));
    }
  });
}

/** Resolves once the active GM's client has done it, and throws a Refusal if it will not or cannot. */
export async function askReferee(intent: Intent): Promise<void> {
  // A socket message never reaches its own sender.
  if (game.user.isActiveGM) return enqueue(intent, game.user);
  if (!game.users.activeGM) throw new Refusal("noGM");

  const request = foundry.utils.randomID();
  const refusal = await new Promise<Refusal | null>((resolve) => {
    waiting.set(request, resolve);
    setTimeout(() => {
      resolve(new Refusal("noAnswer"));
    }, PATIENCE_MS);
    send({ request, intent });
  });
  waiting.delete(request);
  if (refusal) throw refusal;
}
