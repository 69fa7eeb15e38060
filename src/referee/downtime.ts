/** What world time does to everyone who is not on a speed chart. */
import { poolsOf, characteristicsOf } from "../rules/character/character";
import { isPlainToSee, linesOfChange, type ReportLine, type ReportSubject } from "../rules/clock/report";
import { POOLS } from "../rules/state/conditions";
import { passTime } from "../rules/state/downtime";
import { runsOut } from "../rules/state/expiry";
import { MINUTE } from "../rules/state/knockout";
import { readLastingEffects } from "../rules/state/lasting-effects";
import { diffBetween } from "../rules/state/state-diff";
import { stateOf } from "../world/character";
import type { ReadonlyActor, World } from "../world/documents";
import { reportMessage } from "../world/messages";
import { combatantOf } from "../world/phase";
import { figureOnCard } from "../world/secrets";
import { type Decision, writeState } from "../world/writes";

/** A clock that is set back further than any fight lasts has been reset, not rewound. */
const LONGEST_REWIND = 60 * MINUTE;

function needsRecovery({ system, statuses }: ReadonlyActor): boolean {
  const pools = poolsOf(system);
  const full = characteristicsOf(system);
  return (
    readLastingEffects(system.lastingEffects).some(runsOut) ||
    POOLS.some((pool) => pools[pool] < full[pool]) ||
    system.losses.length > 0 ||
    statuses.includes("stunned")
  );
}

function recovering(world: World): { actor: ReadonlyActor; subject: ReportSubject }[] {
  const tokens = world.scenes.flatMap((scene) => scene.tokens);
  const linked = world.actors.map((actor) => ({
    actor,
    token: tokens.find(({ linked, actorId }) => linked && actorId === actor.id),
  }));
  // Asking for an unlinked token's actor builds it, so those that nothing has touched are passed over first.
  const unlinked = tokens.filter(({ hasOwnState }) => hasOwnState).map((token) => ({ actor: token.actor, token }));
  return [...linked, ...unlinked].flatMap(({ actor, token }) => {
    if (!actor || !needsRecovery(actor) || combatantOf(world, actor)) return [];
    const figure = token ? figureOnCard(world, token) : { token: actor.uuid, name: actor.name, hidden: true };
    const hidden = !actor.isPC && (figure.hidden || !token?.scene.active);
    return [{ actor, subject: { ...figure, who: figure.token, hidden } }];
  });
}

/** Lets everyone who is off the speed chart recover, as world time reaches `now`. */
export function* passWorldTime(world: World, now: number, delta: number): Decision {
  const lines: ReportLine[] = [];
  for (const { actor, subject } of recovering(world)) {
    const { system } = actor;
    // Seconds that are played a second time, after a step back, give nothing more.
    const from = system.settledAt - now > LONGEST_REWIND ? now - delta : Math.max(now - delta, system.settledAt);
    const before = stateOf(actor);
    const after =
      from < now ? passTime(before, characteristicsOf(system).spd, from, now, world.settings.ruleset) : before;
    if (!diffBetween(before, after)) continue;
    yield* writeState(actor, before, after, { settledAt: now });
    lines.push(...linesOfChange(subject, "timePasses", before, after));
  }
  if (delta >= MINUTE ? lines.length > 0 : lines.some(isPlainToSee)) {
    yield { kind: "postMessage", message: reportMessage(world, { title: "time", tick: 0, lines }) };
  }
}
