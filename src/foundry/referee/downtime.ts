/** What world time does to everyone who is not on a speed chart. */
import { poolsOf, valuesOf } from "../../rules/character/character";
import { POOLS } from "../../rules/character/conditions";
import { isPlainToSee, type Line, linesOfChange, type Subject } from "../../rules/clock/report";
import { shiftBetween } from "../../rules/effects/shift";
import { runsOut } from "../../rules/marks/lapse";
import { readMarks } from "../../rules/marks/marks";
import { passTime } from "../../rules/recovery/downtime";
import { MINUTE } from "../../rules/recovery/knockout";
import { postReport } from "../actions/post";
import { stateOf } from "../read/character";
import { characterData, isCharacter } from "../read/documents";
import { placeOf } from "../read/footing";
import { figureOnCard } from "../secrets";
import { currentRuleset } from "../settings";
import { writeState } from "../write";

/** A clock that is set back further than any fight lasts has been reset, not rewound. */
const LONGEST_REWIND = 60 * MINUTE;

export function isTouched(token: TokenDocument.Implementation): boolean {
  return [...POOLS, "marks"].some(
    (key) => foundry.utils.getProperty(token, `_source.delta.system.${key}`) !== undefined,
  );
}

function isAiling(actor: Actor.Implementation): boolean {
  const stored = characterData(actor);
  const [pools, full] = [poolsOf(stored), valuesOf(stored)];
  return (
    readMarks(stored.marks).some(runsOut) ||
    POOLS.some((pool) => pools[pool] < full[pool]) ||
    stored.losses.length > 0 ||
    actor.statuses.has("stunned")
  );
}

function ailing(): { actor: Actor.Implementation; subject: Subject }[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  // Asking for an unlinked token's actor builds it, so those that nothing has touched are passed over first.
  const touched = tokens.filter((token) => !token.actorLink && isTouched(token));
  const linked = game.actors.map((actor) => ({
    actor,
    token: tokens.find((token) => token.actorLink && token.actorId === actor.id),
  }));
  return [...linked, ...touched.map((token) => ({ actor: token.actor, token }))].flatMap(({ actor, token }) => {
    if (!actor || !isCharacter(actor) || !isAiling(actor) || placeOf(actor)) return [];
    const figure = token ? figureOnCard(token) : { token: actor.uuid, name: actor.name, hidden: true };
    const hidden = !actor.hasPlayerOwner && (figure.hidden || !token?.parent?.active);
    return [{ actor, subject: { ...figure, who: figure.token, hidden } }];
  });
}

export async function passWorldTime(now: number, delta: number): Promise<void> {
  const lines: Line[] = [];
  for (const { actor, subject } of ailing()) {
    const stored = characterData(actor);
    // Seconds that are played a second time, after a step back, give nothing more.
    const from = stored.settledAt - now > LONGEST_REWIND ? now - delta : Math.max(now - delta, stored.settledAt);
    const before = stateOf(actor);
    const after = from < now ? passTime(before, valuesOf(stored).spd, from, now, currentRuleset()) : before;
    if (!shiftBetween(before, after)) continue;
    await writeState(actor, before, after, { settledAt: now });
    lines.push(...linesOfChange(subject, "timePasses", before, after));
  }
  if (delta >= MINUTE ? lines.length > 0 : lines.some(isPlainToSee))
    await postReport({ title: "time", tick: 0, lines });
}
