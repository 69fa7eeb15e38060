/** Swapping and placing actors as planned, and taking that back. */
import { characteristicsOf } from "../rules/character/current";
import { leftForm, takenForm, withPools } from "../rules/character/forms";
import type { Fight } from "../rules/clock/fight";
import type { Placing, PlacingOf } from "../rules/clock/placing";
import { NOTHING_OWED } from "../rules/clock/world-clock";
import { newCombatantState } from "../rules/state/clock";
import { eachPool, type Pools } from "../rules/state/conditions";
import { type FigureState, NO_POOLS } from "../rules/state/figure";
import { EMPTY_JOURNAL } from "../rules/state/journal";
import type { LastingEffect } from "../rules/state/lasting-effects";
import { characterWith, stateOf } from "../world/character";
import type { ReadonlyActor, ReadonlyToken, World } from "../world/documents";
import { Refusal } from "../world/refusal";
import { sideOf } from "../world/tokens";
import { type Decision, storedState, together, writeState } from "../world/writes";
import { followPowers } from "./powers";
import { duplicateOf, effectsOn, tokensOf } from "./placed-figures";

type Arrival = PlacingOf<"summon" | "duplicate" | "rejoin">;
type Duplicate = PlacingOf<"duplicate" | "rejoin">;

function* change(world: World, actor: ReadonlyActor, next: (state: FigureState) => FigureState): Decision {
  const state = stateOf(world, actor);
  yield* writeState(actor, state, next(state));
  yield* followPowers(world, actor);
}

/** The old form is cleared last, so a write that fails loses no damage. */
function* swap(world: World, { from: fromUuid, to: toUuid, toForm }: PlacingOf<"swap">): Decision {
  const from = world.actor(fromUuid);
  const to = world.actor(toUuid);
  const tokens = from ? tokensOf(world, from) : [];
  if (!from || !to || tokens.length === 0) return;
  yield* followPowers(world, to);
  const rested = stateOf(world, to);
  // With the stamps, what the clocks have done to one form is not done again to the other.
  const { steps, owed } = from.system;
  yield* writeState(to, rested, takenForm(stateOf(world, from), rested, toForm), { steps, owed });
  yield* together(tokens.map(({ uuid }) => [{ kind: "swapActor", token: uuid, actor: to.uuid }]));
  if (tokensOf(world, to).length === 0) throw new Refusal(world.t, "placing.refused");
  yield* followPowers(world, to);
  const left = stateOf(world, from);
  yield* writeState(from, left, leftForm(left), { owed: NOTHING_OWED });
  yield* followPowers(world, from);
}

function placedToken(world: World, { id, beside }: Arrival): ReadonlyToken | null {
  return world.token(beside.replace(/[^.]+$/, id));
}

/** It joins whatever combat the token beside it is in. `name` is given for a duplicate, whose token is linked. */
function* arrive(world: World, arrival: Arrival, actor: string, name?: string): Decision<ReadonlyActor> {
  const { id, centre, source } = arrival;
  const beside = world.token(arrival.beside);
  if (!beside) throw new Refusal(world.t, "tokenGone");
  const duplicate = name === undefined ? undefined : { name, looksAlike: source === beside.actor?.uuid };
  yield { kind: "placeToken", id, actor, beside: beside.uuid, centre, side: sideOf(beside), duplicate };
  const token = placedToken(world, arrival);
  if (!token?.actor) throw new Refusal(world.t, "placing.refused");
  for (const combat of world.combats) {
    const { hidden } = combat.combatants.find((each) => each.token === beside) ?? {};
    if (hidden !== undefined) yield { kind: "joinCombat", combat: combat.id, id, token: token.uuid, hidden };
  }
  return token.actor;
}

function* summon(world: World, placing: PlacingOf<"summon">): Decision {
  const actor = yield* arrive(world, placing, placing.source);
  if (!actor.system.unstunnable) yield { kind: "switchStatuses", actor: actor.uuid, on: ["stunned"], off: [] };
}

function withoutEffect(state: FigureState, id: string): LastingEffect[] {
  return state.lastingEffects.filter((effect) => effect.id !== id);
}

/**
 * A duplicate is an actor of its own. An unlinked token would inherit each status and switch of the figure that it was
 * copied from, as they change.
 */
function* duplicate(world: World, placing: Duplicate, gained: Pools): Decision {
  const { id, item, name, lost } = placing;
  const original = world.actor(placing.original);
  const source = world.actor(placing.source);
  if (!original || !source || !world.token(placing.beside) || duplicateOf(world, original, id)) return;
  const state = stateOf(world, source);
  const fresh: FigureState = {
    ...state,
    pools: state.full,
    lastingEffects: [{ kind: "duplicateOf", id: "duplicateOf", name: original.tokenName, original: original.uuid }],
    conditionCauses: [],
    journal: EMPTY_JOURNAL,
    surplus: NO_POOLS,
  };
  const system = { ...storedState(fresh), ledger: [], steps: [], owed: NOTHING_OWED };
  yield { kind: "copyActor", actor: source.uuid, id, name, without: item, system };
  const copy = duplicateOf(world, original, id)?.actor;
  if (!copy) throw new Refusal(world.t, "placing.refused");
  yield* followPowers(world, copy);
  yield* change(world, copy, (own) =>
    withPools(
      own,
      eachPool((pool) => own.full[pool] - lost[pool]),
    ),
  );
  yield* change(world, original, (own) => ({
    ...withPools(
      own,
      eachPool((pool) => own.pools[pool] + gained[pool]),
    ),
    lastingEffects: [...withoutEffect(own, id), { kind: "duplicate", id, name, item, source: source.uuid }],
  }));
  yield* arrive(world, placing, copy.uuid, name);
}

function* removeDuplicate(world: World, original: ReadonlyActor, id: string, gained = NO_POOLS): Decision {
  const copy = duplicateOf(world, original, id)?.actor;
  for (const { uuid } of copy ? tokensOf(world, copy) : []) yield { kind: "deleteToken", token: uuid };
  if (!effectsOn(original, "duplicate").some((effect) => effect.id === id)) return;
  yield* change(world, original, (own) => ({
    ...withPools(
      own,
      eachPool((pool) => own.pools[pool] + gained[pool]),
    ),
    lastingEffects: withoutEffect(own, id),
  }));
  if (copy) yield { kind: "deleteActor", actor: copy.uuid };
}

/** Clears away the duplicates whose tokens the GM has deleted. */
function* forgetDeletedDuplicates(world: World, original: ReadonlyActor): Decision {
  for (const { id } of effectsOn(original, "duplicate")) {
    if (!duplicateOf(world, original, id)?.token) yield* removeDuplicate(world, original, id);
  }
}

export function* place(world: World, placing: Placing): Decision {
  if (placing.kind === "swap") return yield* swap(world, placing);
  if (placing.kind === "summon") return yield* summon(world, placing);
  const original = world.actor(placing.original);
  if (!original) return;
  if (placing.kind === "rejoin") return yield* removeDuplicate(world, original, placing.id, placing.gained);
  yield* forgetDeletedDuplicates(world, original);
  yield* duplicate(world, placing, NO_POOLS);
}

/** Safe to repeat. */
export function* takeBack(world: World, placing: Placing): Decision {
  if (placing.kind === "swap") {
    const { from, to, fromForm, toForm } = placing;
    yield* swap(world, { kind: "swap", from: to, to: from, fromForm: toForm, toForm: fromForm });
  } else if (placing.kind === "rejoin") {
    yield* duplicate(
      world,
      placing,
      eachPool((pool) => -placing.gained[pool]),
    );
  } else if (placing.kind === "summon") {
    const token = placedToken(world, placing);
    if (token) yield { kind: "deleteToken", token: token.uuid };
  } else {
    const original = world.actor(placing.original);
    if (original) yield* removeDuplicate(world, original, placing.id);
  }
}

/** The fight with a placing in its latest step. A duplicate is put on the clock with the present segment already past. */
export function withPlacing(world: World, fight: Fight, placing: Placing): Fight {
  const { clock, history } = fight;
  const source = placing.kind === "duplicate" ? world.actor(placing.source) : null;
  const { spd = 0 } = source ? characteristicsOf(characterWith(world, source)) : {};
  const joining = placing.kind === "duplicate" ? [newCombatantState(placing.id, spd, clock.tick)] : [];
  const joined = joining.map(({ id }) => id);
  return {
    ...fight,
    clock: { ...clock, combatants: [...clock.combatants, ...joining] },
    history: history.map((entry) =>
      entry.step === fight.step ? { ...entry, placing, joined: [...entry.joined, ...joined] } : entry,
    ),
  };
}
