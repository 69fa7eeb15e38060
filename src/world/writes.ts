/** Changes to the world, as plain data. Whoever decides on them does not make them. */
import type { Fight } from "../rules/clock/fight";
import type { Arrangement } from "../rules/clock/fighter";
import type { WorldClock } from "../rules/clock/world-clock";
import type { LineSegment, Point } from "../rules/core/geometry";
import type { KeyChanges } from "../rules/core/key-changes";
import type { FigureState } from "../rules/state/figure";
import { type Switched, switched } from "../rules/state/state-diff";
import type { ActorSystem, Disposition, MessageSystems, ReadonlyActor, WallHit, WallHole } from "./documents";

/** Dice as they fell. A message that carries them shows them to Dice So Nice. */
export interface RolledDice {
  faces: number[];
}

/** A chat message to be posted. */
export type NewMessage = {
  [Type in keyof MessageSystems]: {
    type: Type;
    system: Partial<MessageSystems[Type]>;
    /** A token by its UUID, only a name, or whoever Foundry would choose. */
    speaker: { token: string } | { alias: string } | "usual";
    /** What is shown if the system cannot draw it. */
    content: string;
    whisper: string[];
    blind?: boolean;
    dice: RolledDice[];
  };
}[keyof MessageSystems];

/** A token to be placed on the scene and Level of another, and as hidden as that one. */
interface NewToken {
  id: string;
  actor: string;
  beside: string;
  /** In pixels. */
  centre: Point;
  side: Disposition;
  /** Only a duplicate's token is linked. It may take the picture and size of the one beside it. */
  duplicate: { name: string; looksAlike: boolean } | undefined;
}

/** One change to a document. Actors and tokens go by UUID, and messages and combats by id. */
export type Write =
  | { kind: "updateActor"; actor: string; system: Partial<ActorSystem> }
  | ({ kind: "switchStatuses"; actor: string } & Switched)
  | ({ kind: "switchPowers"; actor: string } & Switched)
  // With `beside`, it also takes that token's elevation and Level. An `elevation` is in the scene's units.
  | { kind: "moveToken"; token: string; corner: Point; beside?: string; elevation?: number }
  // Scenes and walls go by id.
  | { kind: "markWall"; scene: string; wall: string; hits: WallHit[] }
  // The hole's pieces are made as copies of the wall without its hits, and then the wall becomes the `gap`.
  | { kind: "openWall"; scene: string; wall: string; gap: LineSegment; hole: WallHole }
  // The gap becomes what it was, with these `ends`, and then the walls in `without` are deleted.
  | { kind: "closeWall"; scene: string; wall: string; ends: LineSegment; without: string[] }
  | { kind: "clearMovement"; token: string }
  // A linked token comes to stand for another actor, and looks like it.
  | { kind: "swapActor"; token: string; actor: string }
  // A new actor with this `id` and `system`, and without one item.
  | { kind: "copyActor"; actor: string; id: string; name: string; without: string; system: Partial<ActorSystem> }
  | { kind: "deleteActor"; actor: string }
  | ({ kind: "placeToken" } & NewToken)
  // Its Combatants go with it.
  | { kind: "deleteToken"; token: string }
  | { kind: "joinCombat"; combat: string; id: string; token: string; hidden: boolean }
  | { kind: "postMessage"; message: NewMessage }
  | {
      kind: "updateMessage";
      message: string;
      system: Partial<MessageSystems["attack" | "check" | "request" | "award"]>;
    }
  | { kind: "deleteMessage"; message: string }
  // Its `changes` are those of the Combat's `system` that store this fight, and it moves world time by `seconds`.
  | { kind: "storeFight"; combat: string; fight: Fight; changes: KeyChanges; direction: 1 | -1; seconds: number }
  | { kind: "updateCombat"; combat: string; changes: KeyChanges }
  | { kind: "storeWorldClock"; clock: WorldClock }
  | { kind: "arrange"; combat: string; arrangements: Arrangement[] }
  | { kind: "advanceTime"; seconds: number }
  | { kind: "callHook"; hook: "attack" | "applied" | "undone"; message: string };

/** A request for dice. With `shownTo` they are rolled in view of those users, or of everyone if it is empty. */
export interface DiceRequest {
  kind: "rollDice";
  count: number;
  shownTo?: string[];
}

/** Decisions that touch different documents, and so need not wait for each other. */
interface Together {
  kind: "together";
  decisions: Decision[];
}

/**
 * A piece of work that changes the world, as a generator. It yields writes, and requests for dice, one at a time. Each is
 * carried out before the next is decided, so a decision always reads the world as its earlier writes left it. A write
 * that fails is thrown back into it.
 */
export type Decision<Result = void> = Generator<Write | DiceRequest | Together, Result, number[]>;

export function* rollDice(count: number, shownTo?: string[]): Decision<number[]> {
  return yield { kind: "rollDice", count, ...(shownTo && { shownTo }) };
}

/**
 * Carries out decisions, or plain lists of writes, at the same time, and gives the decisions' results in order. If one
 * fails the others still finish, and then its error is thrown.
 */
export function* together<Result = void>(all: readonly (Decision<Result> | Write[])[]): Decision<Result[]> {
  const results: Result[] = [];
  const decisions = all.map(function* (each, index): Decision {
    if (Array.isArray(each)) for (const write of each) yield write;
    else results[index] = yield* each;
  });
  if (decisions.length > 0) yield { kind: "together", decisions };
  return results;
}

/** For work that is safe to repeat. A second failure is thrown. */
export function* withOneRetry(start: () => Decision): Decision {
  try {
    yield* start();
  } catch {
    yield* start();
  }
}

/** For work whose failure has been reported already, and which a later request tries again. */
export function* quietly(decision: Decision<unknown>): Decision {
  try {
    yield* decision;
  } catch {
    // Nothing more can be done about it now.
  }
}

/** A figure's state as part of its `system`. */
export function storedState(state: FigureState): Partial<ActorSystem> {
  const { pools, conditionCauses, spent, losses, journal, surplus, lastingEffects } = state;
  const values = { stun: { value: pools.stun }, body: { value: pools.body }, end: { value: pools.end } };
  return { ...values, conditionCauses, spent, losses, journal, surplus, lastingEffects };
}

/** Takes a figure from one state to another. The values go last, with the `stamps` that keep them from being written twice. */
export function* writeState(
  { uuid: actor }: ReadonlyActor,
  before: FigureState,
  after: FigureState,
  stamps: Partial<Pick<ActorSystem, "steps" | "owed">> = {},
): Decision {
  yield { kind: "switchStatuses", actor, ...switched(before.statuses, after.statuses) };
  yield { kind: "switchPowers", actor, ...switched(before.activePowers, after.activePowers) };
  yield { kind: "updateActor", actor, system: { ...storedState(after), ...stamps } };
}

/** Whatever makes writes: one function for each kind. */
export type Writer = { [Kind in Write["kind"]]: (write: Extract<Write, { kind: Kind }>) => unknown };

export async function makeWrite(writer: Writer, write: Write): Promise<void> {
  await (writer[write.kind] as (write: Write) => unknown)(write);
}

/** Carries a decision out to its end. `roll` gives the faces of the dice that it asks for. */
export async function runDecision(
  decision: Decision,
  writer: Writer,
  roll: (request: DiceRequest) => Promise<number[]>,
): Promise<void> {
  const answer = async (wanted: Write | DiceRequest | Together): Promise<number[]> => {
    if (wanted.kind === "rollDice") return roll(wanted);
    if (wanted.kind === "together") {
      const running = wanted.decisions.map((each) => runDecision(each, writer, roll));
      await Promise.allSettled(running);
      await Promise.all(running);
    } else {
      await makeWrite(writer, wanted);
    }
    return [];
  };
  let next = decision.next([]);
  while (!next.done) {
    next = await answer(next.value).then(
      (faces) => decision.next(faces),
      (error: unknown) => decision.throw(error),
    );
  }
}
