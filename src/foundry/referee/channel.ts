/** The socket, not a query: only a socket message comes with a sender that the server vouches for. */
import * as v from "valibot";
import { intentSchema } from "../../referee/intents";
import { SYSTEM_ID } from "../../world/system";

const CHANNEL = `system.${SYSTEM_ID}`;

const refusalSchema = v.object({ key: v.string(), values: v.record(v.string(), v.union([v.string(), v.number()])) });

/** What the GMs' tabs say to each other to elect the referee. */
const electionSchema = v.union([
  // A tab becomes the referee, or says that it is and will do the work that `claim` names.
  v.object({ claim: v.string(), term: v.number() }),
  // A spare tab asks whether the referee is still there.
  v.object({ rollCall: v.string() }),
  // Another tab's answer to a new referee: first that it may have work in hand, then that it has none.
  v.object({ tab: v.string(), yieldsTo: v.number(), done: v.boolean() }),
]);

const envelopeSchema = v.union([
  v.object({ request: v.string(), intent: intentSchema }),
  v.object({ reply: v.string(), refusal: v.nullable(refusalSchema) }),
  // An asker has had no reply yet, and the tab that has its request says which it has begun or queued.
  v.object({ waitingFor: v.string() }),
  v.object({ inHand: v.array(v.string()) }),
  // The tokens that a volley is about to be fired at.
  v.object({ incoming: v.array(v.string()) }),
  electionSchema,
]);

export type ElectionMessage = v.InferOutput<typeof electionSchema>;
type Envelope = v.InferOutput<typeof envelopeSchema>;

/** It never reaches the tab that sends it. */
export function send(envelope: Envelope): void {
  game.socket.emit(CHANNEL, envelope);
}

export function listen(hear: (envelope: Envelope, sender: User.Implementation) => void): void {
  game.socket.on(CHANNEL, (payload: unknown, senderId: string) => {
    const { success, output } = v.safeParse(envelopeSchema, payload);
    const sender = game.users.get(senderId);
    if (success && sender) hear(output, sender);
  });
}
