/** Changes that travel in another write's options, and are stored with it or not at all. */
import { type Data, record } from "./data";
import { find, type Operation } from "./world";

export const CLOCK = "core.time";

const storedClock = (world: Data): Data | undefined => find(world, [{ type: "Setting", id: CLOCK }]);

export const worldTime = (world: Data): number => Number(storedClock(world)?.value ?? 0);

/** A Combat update's `worldTime: {delta}` moves the clock. */
export function worldTimeOperation(world: Data, { action, type, options }: Operation): Operation | undefined {
  const { delta } = record(options.worldTime);
  if (type !== "Combat" || action !== "update" || typeof delta !== "number" || delta === 0) return undefined;
  const documents = [{ _id: CLOCK, value: JSON.stringify(worldTime(world) + delta) }];
  return { action: storedClock(world) ? "update" : "create", type: "Setting", parent: [], documents, options: {} };
}

/** A write of Combatants carries the Combat's new `turn`. */
export function combatTurnOperation({
  type,
  parent: [combat],
  options: { combatTurn },
}: Operation): Operation | undefined {
  if (type !== "Combatant" || !combat || (typeof combatTurn !== "number" && combatTurn !== null)) return undefined;
  const documents = [{ _id: combat.id, turn: combatTurn }];
  return { action: "update", type: "Combat", parent: [], documents, options: {} };
}
