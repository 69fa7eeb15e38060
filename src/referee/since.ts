/** What has happened to a figure since a card was rolled. */
import { characteristicsOf } from "../rules/character/current";
import { hasBegunPhaseSince } from "../rules/clock/fight";
import { phaseAfter, segmentOf } from "../rules/core/speed-chart";
import type { Card } from "../rules/record/card";
import { readOperationKey } from "../rules/record/ledger";
import { rowOfPart } from "../rules/record/part-ids";
import type { Since } from "../rules/state/undo";
import { characterWith } from "../world/character";
import type { ReadonlyActor, ReadonlyMessage, World } from "../world/documents";
import { combatantOf, lagOf } from "../world/phase";

/** The segments that a figure's fight has moved since a card. Null unless the card was rolled in that fight. */
function ticksSince(world: World, { result: { moment } }: Card, actor: ReadonlyActor): number | null {
  const combat = combatantOf(world, actor)?.combat;
  return combat && moment?.combat === combat.id ? combat.fight.clock.tick - moment.tick : null;
}

/** The world time since a card that a figure in its fight has had no part in. */
export function secondsSatOut(world: World, card: Card, actor: ReadonlyActor): number {
  const ticks = ticksSince(world, card, actor);
  const { time } = card.result;
  return ticks === null || !time ? 0 : world.now - time.now - ticks;
}

export function hasHadPhase(world: World, { result: { time, moment } }: Card, actor: ReadonlyActor): boolean {
  const combatant = combatantOf(world, actor);
  if (combatant && moment?.combat === combatant.combat.id) {
    return hasBegunPhaseSince(combatant.combat.fight, combatant.id, moment.step);
  }
  const rolledAt = time?.now ?? world.now;
  const clock = combatant?.combat.fight.clock;
  const phase = clock?.combatants.find(({ id }) => id === combatant?.id)?.phase;
  if (clock && phase !== undefined) return world.now - (clock.tick - phase) > rolledAt;
  return (phaseAfter(characteristicsOf(characterWith(world, actor)).spd, rolledAt) ?? Infinity) <= world.now;
}

export function sinceCard(
  world: World,
  message: ReadonlyMessage,
  card: Card,
  actor: ReadonlyActor,
  part: number,
): Since {
  const clock = combatantOf(world, actor)?.combat.fight.clock;
  const lag = lagOf(world, actor);
  const now = world.now - lag;
  const ticks = ticksSince(world, card, actor);
  const at = Math.min(now, ticks === null ? (card.result.time?.now ?? now) : now - ticks);
  const messages = world.recentMessages;
  const laterCards = new Set(messages.slice(messages.indexOf(message) + 1).map(({ id }) => id));
  const place = (id: number): number => card.result.rows.findIndex((row) => row.id === rowOfPart(id));
  return {
    at,
    now,
    lag,
    // Off the speed chart a Turn ends with every twelfth second of world time.
    turnEnds: clock ? now + 1 - segmentOf(clock.tick) : 0,
    hadPhase: hasHadPhase(world, card, actor),
    isLater(entry) {
      const other = readOperationKey(entry.id);
      if (other.card === message.id) return place(other.part) > place(part);
      return entry.at > at || laterCards.has(other.card);
    },
  };
}
