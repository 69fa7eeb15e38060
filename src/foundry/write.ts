import type { FigureState } from "../rules/effects/figure";
import { type Switched, switched } from "../rules/effects/shift";
import { setStatuses } from "./statuses";
import { settingStatuses } from "./thresholds";

/** A figure's state as the `system` of an update. */
export function storedState({ pools, spells, spent, losses, surplus, marks }: FigureState) {
  const values = { stun: { value: pools.stun }, body: { value: pools.body }, end: { value: pools.end } };
  return { ...values, spells, spent, losses, surplus, marks };
}

async function setRunning(actor: Actor.Implementation, { on, off }: Switched): Promise<void> {
  const ids = [...on, ...off].filter((id) => actor.items.has(id));
  if (ids.length === 0) return;
  await actor.updateEmbeddedDocuments(
    "Item",
    ids.map((id) => ({ _id: id, system: { active: on.includes(id) } })),
  );
}

/** What a write leaves behind so that it is not made twice. */
interface Stamps {
  steps?: { combat: string; step: number }[];
  settledAt?: number;
}

/** The values go last, with the stamps, because all that comes before them is safe to repeat. */
export async function writeState(
  actor: Actor.Implementation,
  before: FigureState,
  after: FigureState,
  stamps: Stamps = {},
): Promise<void> {
  await setStatuses(actor, switched(before.statuses, after.statuses));
  await setRunning(actor, switched(before.running, after.running));
  await actor.update({ system: { ...storedState(after), ...stamps } }, settingStatuses());
}
