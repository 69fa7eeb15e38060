/** Putting the rest of the fight right once a card has been amended or undone. */
import { stepRestoring } from "../rules/clock/fight";
import { isUnconscious } from "../rules/clock/fighter";
import type { Card } from "../rules/record/card";
import { readOperationKey } from "../rules/record/ledger";
import type { PartReceipt } from "../rules/record/receipts";
import { withTrueTags } from "../rules/record/tags";
import type { FigureState } from "../rules/state/figure";
import { cardOf } from "../world/cards";
import { stateOf } from "../world/character";
import type { ReadonlyActor, World } from "../world/documents";
import { encounterOf } from "../world/encounter";
import { combatantOf, phaseStateOf } from "../world/phase";
import { type Decision, together } from "../world/writes";
import { hasHadPhase } from "./since";
import { takeStep } from "./steps";

/** A figure that a card's parts have just been made on or taken back from, and its state before that if it is known. */
export interface ChangedFigure {
  actor: ReadonlyActor;
  before: FigureState | null;
  made: readonly PartReceipt[];
  reversed: readonly PartReceipt[];
}

function inflicted(receipts: readonly PartReceipt[], condition: string): boolean {
  return receipts.some(({ receipt }) => receipt.conditionCauses.some((cause) => cause.condition === condition));
}

function felled(receipts: readonly PartReceipt[]): boolean {
  return inflicted(receipts, "takenOut") || receipts.some(({ receipt }) => receipt.after.stun <= 0);
}

/** Gives a figure back what its Phases lost to a knockout or a Stunning that has now never happened. */
function* restorePhase(world: World, card: Card, { actor, before, made, reversed }: ChangedFigure): Decision {
  const combatant = combatantOf(world, actor);
  const state = stateOf(world, actor);
  if (!combatant || isUnconscious(state)) return;
  const lostPowers = phaseStateOf(combatant).combatantState.switchedOff.length > 0;
  if (!lostPowers && !hasHadPhase(world, card, actor)) return;
  const stunnedAnyway = state.conditionCauses.some(
    ({ condition, since }) =>
      condition === "stunned" &&
      reversed.some(({ receipt }) => receipt.conditionCauses.some((cause) => cause.since === since)),
  );
  const lifted = {
    knockout: (before !== null && isUnconscious(before)) || (felled(reversed) && !felled(made)),
    stunning: inflicted(reversed, "stunned") && !inflicted(made, "stunned") && !stunnedAnyway,
  };
  if (!lifted.knockout && !lifted.stunning) return;
  const { combat, id } = combatant;
  const step = stepRestoring(encounterOf(world, combat), id, lifted);
  if (step) yield* takeStep(world, combat, { ...step, direction: 1 });
}

/** Has the cards whose blows were played again say what those now leave their figures with. */
export function* correctTags(world: World, changed: readonly Pick<ChangedFigure, "actor" | "before">[]): Decision {
  const replayed = changed.flatMap(({ actor, before }) => {
    const { journal } = stateOf(world, actor);
    return (["stun", "body"] as const).flatMap((pool) =>
      journal[pool]
        .filter(({ id, to }) => before?.journal[pool].some((old) => old.id === id && old.to !== to) ?? true)
        .map(({ id, to, shiftedBy = 0 }) => ({ id, pool, to: to - shiftedBy })),
    );
  });
  const messages = [...new Set(replayed.map(({ id }) => readOperationKey(id).card))].flatMap(
    (id) => world.message(id) ?? [],
  );
  yield* together(
    messages.map((message) => {
      const card = cardOf(message);
      const receipts = card && withTrueTags(card, replayed);
      return receipts ? [{ kind: "updateMessage", message: message.id, system: { receipts } }] : [];
    }),
  );
}

export function* followUp(world: World, card: Card, changed: readonly ChangedFigure[]): Decision {
  yield* correctTags(world, changed);
  for (const figure of changed.filter(({ reversed }) => reversed.length > 0)) yield* restorePhase(world, card, figure);
}
