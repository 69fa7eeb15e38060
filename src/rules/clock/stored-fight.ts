/**
 * A fight as a Combat stores it. An update replaces an array whole, so all that grows is kept by key, and a step sends
 * only what it changes. Members of a squad who are alike are stored as one, so its size does not matter either.
 */
import * as v from "valibot";
import { renamed } from "../core/format-2";
import { grouped } from "../core/lists";
import type { Clock, Stop } from "../state/clock";
import { type Fight, fightSchema, NEW_FIGHT } from "./fight";
import { reportSchema } from "./report";

const byKey = <Value extends v.GenericSchema>(value: Value) => v.record(v.string(), value);

const storedStopSchema = v.looseObject({ ids: v.string() });

const storedClockSchema = v.looseObject({
  up: v.nullable(storedStopSchema),
  queue: v.array(storedStopSchema),
  /** Combatants' states, by the key of the list of those who share each. */
  states: byKey(v.looseObject({})),
});

/** Only its layout. What it holds is checked once it has been unpacked. */
const storedFightSchema = v.looseObject({
  /** Lists of Combatants' ids. Everything else names them by their keys, so each is sent only once. */
  lists: byKey(v.array(v.string())),
  clock: storedClockSchema,
  /** By the number of the step. */
  steps: byKey(v.looseObject({ before: storedClockSchema, joined: v.string() })),
  dice: byKey(v.unknown()),
});

type StoredClock = v.InferOutput<typeof storedClockSchema>;
type StoredFight = v.InferOutput<typeof storedFightSchema>;

function unpacked({ lists, clock, steps, dice, ...rest }: StoredFight): object {
  const stopOf = (stop: StoredClock["queue"][number]): object => ({ ...stop, ids: lists[stop.ids] });
  const clockOf = ({ up, queue, states, ...others }: StoredClock): object => ({
    ...others,
    up: up && stopOf(up),
    queue: queue.map(stopOf),
    combatants: Object.entries(states).flatMap(([list, state]) => lists[list]?.map((id) => ({ ...state, id }))),
  });
  const history = Object.entries(steps)
    .map(([step, entry]) => ({
      ...entry,
      step: Number(step),
      before: clockOf(entry.before),
      joined: lists[entry.joined],
    }))
    .sort((a, b) => a.step - b.step);
  const rolls = Object.entries(dice).map(([key, faces]) => ({ key, faces }));
  return { ...rest, clock: clockOf(clock), history, rolls };
}

/** Reads a fight of this format or of format 1, which had lists in place of keys. Anything else is `NEW_FIGHT`. */
export function readFight(stored: unknown): Fight {
  const layout = v.safeParse(storedFightSchema, stored);
  const { success, output } = v.safeParse(fightSchema, layout.success ? unpacked(layout.output) : renamed(stored));
  return success ? output : NEW_FIGHT;
}

/** The stored form of a fight. Lists keep the keys that they have in the form that is `stored` now. */
export function packFight({ clock, history, rolls, ...rest }: Fight, stored: unknown): StoredFight {
  const known = v.is(v.pick(storedFightSchema, ["lists"]), stored) ? Object.entries(stored.lists) : [];
  const keys = new Map(known.map(([key, ids]) => [ids.join(), key]));
  let lastKey = Math.max(0, ...known.map(([key]) => Number(key)));
  const lists: StoredFight["lists"] = {};

  const keyOf = (ids: string[]): string => {
    const key = keys.get(ids.join()) ?? String(++lastKey);
    keys.set(ids.join(), key);
    lists[key] = ids;
    return key;
  };
  const packStop = (stop: Stop): StoredClock["queue"][number] => ({ ...stop, ids: keyOf(stop.ids) });
  const packClock = ({ up, queue, combatants, ...others }: Clock): StoredClock => {
    const apart = combatants.map(({ id, ...state }) => ({ id, state }));
    const alike = grouped(apart, ({ id, state }) => (state.squad === null ? id : JSON.stringify(state)));
    const states = alike.map((group) => [keyOf(group.map(({ id }) => id).sort()), group[0]?.state ?? {}] as const);
    return { ...others, up: up && packStop(up), queue: queue.map(packStop), states: Object.fromEntries(states) };
  };

  const steps = history.map(
    ({ step, before, joined, ...entry }) =>
      [step, { ...entry, before: packClock(before), joined: keyOf(joined) }] as const,
  );
  const dice = Object.fromEntries(rolls.map(({ key, faces }) => [key, faces]));
  return { ...rest, clock: packClock(clock), steps: Object.fromEntries(steps), dice, lists };
}

const lastStepSchema = v.object({
  /** The world time that it came to, and the step of the world's own clock that was the latest then. */
  at: v.number(),
  worldStep: v.number(),
  /** Its seconds, if they are anything to figures outside the fight. The world's clock takes a step once they have passed. */
  seconds: v.number(),
  /** The world time at which the fight's tick was 0. */
  epoch: v.number(),
  /** Its digest, until that has been posted. */
  report: v.nullable(reportSchema),
});

/** What a Combat stores about its latest step, besides the fight. */
export type LastStep = v.InferOutput<typeof lastStepSchema>;

export function readLastStep(stored: unknown): LastStep | null {
  return v.parse(v.fallback(v.nullable(lastStepSchema), null), stored);
}
