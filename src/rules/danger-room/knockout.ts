/** The exact chance that a target is down after each of a series of attacks, with its Recoveries between them. */
import type { Character } from "../character/character";
import { characteristicsOf } from "../character/current";
import { TOLERANCE } from "../core/rounding";
import { FIRST_TICK, turnOf } from "../core/speed-chart";
import type { DamagePool } from "../odds/hit";
import type { PhaseAction } from "./schedule";

/** A Phase of the attacker's, with the chance that the target has gone down by its end. */
export interface Progress {
  action: PhaseAction;
  down: number;
}

/** What a target gets back after each Segment 12. */
export function regainedEachTurn(target: Character, pool: DamagePool): number {
  const { regeneration } = target.stored;
  if (pool === "body") return regeneration;
  return characteristicsOf(target).rec + (target.ruleset.house.knockout ? regeneration : 0);
}

/** `standing` has the chance of each amount of damage that leaves the target up. What is missing from it has gone down. */
function afterAttack(standing: Float64Array, damage: readonly number[]): Float64Array {
  const next = new Float64Array(standing.length);
  const most = damage.findLastIndex((chance) => chance > 0);
  for (let taken = 0; taken < standing.length; taken++) {
    const chance = standing[taken] ?? 0;
    if (chance === 0) continue;
    for (let amount = 0; amount <= most && taken + amount < next.length; amount++)
      next[taken + amount] = (next[taken + amount] ?? 0) + chance * (damage[amount] ?? 0);
  }
  return next;
}

function afterRecovery(standing: Float64Array, regained: number): Float64Array {
  const next = new Float64Array(standing.length);
  for (let taken = 0; taken < standing.length; taken++) {
    const left = Math.max(0, taken - regained);
    next[left] = (next[left] ?? 0) + (standing[taken] ?? 0);
  }
  return next;
}

/** Follows a schedule for as long as its reader goes on. So many `attackers` keep to it side by side. */
export function* progressOf(
  schedule: Iterable<PhaseAction>,
  target: Character,
  pool: DamagePool,
  attackers: number,
): Generator<Progress> {
  const regained = Math.max(0, regainedEachTurn(target, pool));
  let standing: Float64Array = new Float64Array(Math.max(1, target.stored[pool].value)).fill(1, 0, 1);
  let turn = turnOf(FIRST_TICK);
  for (const action of schedule) {
    for (; turn < turnOf(action.tick); turn++) standing = afterRecovery(standing, regained);
    if (action.kind === "attack")
      for (let each = 0; each < attackers; each++) standing = afterAttack(standing, action.chances.damage);
    yield { action, down: Math.max(0, 1 - standing.reduce((sum, chance) => sum + chance, 0)) };
  }
}

/** How long a knockout takes: the Phases until it is as likely as not, and its chance then. */
export interface Knockout {
  /** Null if that never comes, and `chance` is then the chance at the end. */
  phases: number | null;
  chance: number;
}

export function knockoutIn(progress: Iterable<Progress>): Knockout {
  let chance = 0;
  for (const { action, down } of progress) {
    if (down >= 0.5 - TOLERANCE) return { phases: action.phase, chance: down };
    chance = down;
  }
  return { phases: null, chance };
}
