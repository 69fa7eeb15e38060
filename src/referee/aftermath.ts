/** What has happened to a figure since a card, and putting that right once the card has been amended or undone. */
import { characteristicsOf } from "../rules/character/character";
import { hasBegunPhaseSince, stepRestoring } from "../rules/clock/fight";
import { isUnconscious } from "../rules/clock/fighter";
import { phaseAfter, segmentOf } from "../rules/core/speed-chart";
import type { Card } from "../rules/record/card";
import { readOperationKey } from "../rules/record/ledger";
import { rowOfPart } from "../rules/record/part-ids";
import type { PartReceipt } from "../rules/record/receipts";
import { withTrueTags } from "../rules/record/tags";
import type { Since } from "../rules/state/amend";
import type { FigureState } from "../rules/state/figure";
import { cardOf } from "../world/cards";
import { stateOf } from "../world/character";
import type { ReadonlyActor, ReadonlyMessage, World } from "../world/documents";
import { encounterOf } from "../world/encounter";
import { combatantOf } from "../world/phase";
import { type Decision, together } from "../world/writes";
import { takeStep } from "./steps";

/** A figure that a card's parts have just been made on or taken back from, and its state before that. */
export interface ChangedFigure {
  actor: ReadonlyActor;
  before: FigureState;
  made: readonly PartReceipt[];
  reversed: readonly PartReceipt[];
}

function hasHadPhase(world: World, { result: { time, moment } }: Card, actor: ReadonlyActor): boolean {
  const combatant = combatantOf(world, actor);
  if (combatant && moment?.combat === combatant.combat.id) {
    return hasBegunPhaseSince(combatant.combat.fight, combatant.id, moment.step);
  }
  const rolledAt = time?.now ?? world.now;
  const clock = combatant?.combat.fight.clock;
  const phase = clock?.combatants.find(({ id }) => id === combatant?.id)?.phase;
  if (clock && phase !== undefined) return world.now - (clock.tick - phase) > rolledAt;
  return (phaseAfter(characteristicsOf(actor.system).spd, rolledAt) ?? Infinity) <= world.now;
}

/** What has happened to a figure since one part of a card was rolled. */
export function sinceCard(
  world: World,
  message: ReadonlyMessage,
  card: Card,
  actor: ReadonlyActor,
  part: number,
): Since {
  const clock = combatantOf(world, actor)?.combat.fight.clock;
  const at = Math.min(card.result.time?.now ?? world.now, world.now);
  const messages = world.recentMessages;
  const laterCards = new Set(messages.slice(messages.indexOf(message) + 1).map(({ id }) => id));
  const place = (id: number): number => card.result.rows.findIndex((row) => row.id === rowOfPart(id));
  return {
    at,
    now: world.now,
    // Off the speed chart a Turn ends with every twelfth second of world time.
    turnEnds: clock ? world.now + 1 - segmentOf(clock.tick) : 0,
    hadPhase: hasHadPhase(world, card, actor),
    isLater(entry) {
      const other = readOperationKey(entry.id);
      if (other.card === message.id) return place(other.part) > place(part);
      return entry.at > at || laterCards.has(other.card);
    },
  };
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
  if (!combatant || isUnconscious(stateOf(actor)) || !hasHadPhase(world, card, actor)) return;
  const lifted = {
    knockout: isUnconscious(before) || (felled(reversed) && !felled(made)),
    stunning: inflicted(reversed, "stunned") && !inflicted(made, "stunned"),
  };
  if (!lifted.knockout && !lifted.stunning) return;
  const { combat, id } = combatant;
  const step = stepRestoring(encounterOf(world, combat), id, lifted);
  if (step) yield* takeStep(world, combat, { ...step, direction: 1 });
}

/** Has the cards whose blows were played again say what those now leave their figures with. */
function* correctTags(world: World, changed: readonly ChangedFigure[]): Decision {
  const replayed = changed.flatMap(({ actor, before }) => {
    const { journal } = stateOf(actor);
    return (["stun", "body"] as const).flatMap((pool) =>
      journal[pool]
        .filter(({ id, to }) => before.journal[pool].some((old) => old.id === id && old.to !== to))
        .map(({ id, to }) => ({ id, pool, to })),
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
