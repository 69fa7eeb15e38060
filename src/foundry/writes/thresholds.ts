/**
 * Knocked Out, Dying and Dead follow any update that takes STUN or BODY across their thresholds. The tab that asked for
 * the update sets them, so it happens once, and needs no GM.
 */
import { type Threshold, thresholdsReached } from "../../rules/state/conditions";
import { switched } from "../../rules/state/state-diff";
import { stateOf } from "../../world/character";
import { SYSTEM_ID } from "../../world/system";
import { notifyingErrors } from "../core/notifications";
import { isCharacter } from "../data/documents";
import { setStatuses } from "../data/statuses";
import { read, world } from "../readers/world";

/** What an update's options carry from `_preUpdate` to `_onUpdate`. One update may be of several actors. */
interface Noted {
  [SYSTEM_ID]?: {
    setsStatuses?: boolean;
    before?: { tab: string; actor: string; reached: Threshold[] }[];
  };
}

const WATCHED = ["stun", "body", "characteristics"];

/** A user may be connected twice, so the user's id does not tell who asked. */
const TAB = foundry.utils.randomID();

/** By actor's UUID, the latest setting of statuses that is under way. */
const following = new Map<string, Promise<void>>();

/** The options of an update whose writer sets the statuses too, as the referee does. */
export function settingStatuses(): object {
  return { [SYSTEM_ID]: { setsStatuses: true } } satisfies Noted;
}

export function isSettingStatuses(options: object): boolean {
  return (options as Noted)[SYSTEM_ID]?.setsStatuses === true;
}

function reachedBy(actor: Actor.Implementation): Threshold[] {
  const { pools, full } = stateOf(world, read.actor(actor));
  return thresholdsReached(pools, full.body);
}

export function noteThresholds(actor: Actor.Implementation, changes: object, options: object): void {
  const { setsStatuses, before = [] } = (options as Noted)[SYSTEM_ID] ?? {};
  const touched = WATCHED.some((key) => foundry.utils.getProperty(changes, `system.${key}`) !== undefined);
  if (setsStatuses || !touched || !isCharacter(actor)) return;
  const note = { tab: TAB, actor: actor.uuid, reached: reachedBy(actor) };
  (options as Noted)[SYSTEM_ID] = { before: [...before.filter((other) => other.actor !== actor.uuid), note] };
}

/** Only crossing a threshold touches its status, so one that was set or cleared by hand stays as it is. */
async function follow(actor: Actor.Implementation, before: Threshold[]): Promise<void> {
  const reached = reachedBy(actor);
  if (reached.join() === before.join()) return;
  // An effect on full BODY can leave someone Dying whose numbers say Dead.
  const stranded = before.includes("dead") && !reached.includes("dead") && !reached.includes("dying");
  await setStatuses(actor, switched(stranded ? [...before, "dying"] : before, reached));
  // A second update that was sent with the first, and undoes it, has crossed nothing that it knows of.
  await follow(actor, reached);
}

export function followThresholds(actor: Actor.Implementation, options: object): void {
  const { uuid } = actor;
  const note = (options as Noted)[SYSTEM_ID]?.before?.find((each) => each.tab === TAB && each.actor === uuid);
  if (!note) return;
  const earlier = following.get(uuid);
  const work = notifyingErrors(async () => {
    await earlier;
    await follow(actor, note.reached);
  }).finally(() => {
    if (following.get(uuid) === work) following.delete(uuid);
  });
  following.set(uuid, work);
}

/** Makes an update, and waits for the statuses that it leads to. */
export async function withThresholds<Result>(
  actor: Actor.Implementation,
  update: () => Promise<Result>,
): Promise<Result> {
  const earlier = following.get(actor.uuid);
  const result = await update();
  if (following.get(actor.uuid) !== earlier) await following.get(actor.uuid);
  return result;
}
