/** The END that moving costs. */
import type { Move } from "../core/moves";
import { addUp } from "../core/total";
import type { Build } from "../powers/build";
import { RUNNING_MODE } from "../powers/movement-modes/actions";
import { endFor } from "../powers/price";
import { endFactorOf } from "../powers/usage";
import type { Character } from "./character";
import { currentOf } from "./current";
import { movesInPhase, powerOfMode } from "./movement";
import { grantsOfKind } from "./owned-grants";
import { paysByTheMetre, type PowerState, standingEnd } from "./power-states";

/** END for moving, and the power that it is for. Without one it is the figure's own Running, Leaping or Swimming. */
interface MovementCost {
  /** What it is paid under: a power's id, or else the mode. */
  key: string;
  state?: PowerState;
  end: number;
}

/** For the metres of one Phase. A metre costs what an active point does. */
export function endForMoving(metres: number, factor = 1): number {
  return endFor(Math.ceil(metres), factor);
}

/** What a movement power costs in a Phase in which all its metres are used. */
export function endForFullMove(build: Build, metres: number): number {
  return paysByTheMetre(build) ? endForMoving(metres, build.endFactor) : build.end;
}

/** Running that was bought with END modifiers of its own is paid apart. What costs least is used first. */
function runningCosts(character: Character, metres: number): MovementCost[] {
  const { grants, movement } = currentOf(character);
  const bought = grantsOfKind(grants, "add")
    .filter(({ stat, value }) => stat === "running" && value > 0)
    .map(({ from, value }) => ({ state: from, most: value, factor: endFactorOf(from.build.usage, true) }))
    .filter(({ state, factor }) => factor !== 1 || state.build.usage.usesEndReserve);
  const own = { state: undefined, most: movement.running.value - addUp(bought.map(({ most }) => most)), factor: 1 };
  const parts = [own, ...bought].sort((a, b) => a.factor - b.factor);
  // Beyond a full move, each part is stretched alike.
  const stretch = Math.max(1, metres / Math.max(1, movement.running.value));
  let left = metres;
  return parts.map(({ state, most, factor }) => {
    const used = Math.min(left, Math.max(0, most) * stretch);
    left -= used;
    return { key: state?.item.id ?? RUNNING_MODE, state, end: endForMoving(used, factor) };
  });
}

function costsOf(character: Character, { mode, metres }: Move): MovementCost[] {
  if (mode === RUNNING_MODE) return runningCosts(character, metres);
  const state = powerOfMode(character, mode);
  if (!state) return [{ key: mode, end: endForMoving(metres) }];
  return paysByTheMetre(state.build)
    ? [{ key: state.item.id, state, end: endForMoving(metres, state.build.endFactor) }]
    : [];
}

/** What the moves of a figure's latest Phase cost in all. */
export function movementCosts(character: Character): MovementCost[] {
  return movesInPhase(character).flatMap((move) => costsOf(character, move));
}

/** The same without what a flier's upkeep pays for hovering, so that nothing is paid twice. */
export function movementCostsBeyondUpkeep(character: Character): MovementCost[] {
  return movementCosts(character).map(({ state, end, key }) => ({
    key,
    state,
    end: Math.max(0, end - (state?.item.type === "movement" ? standingEnd(state) : 0)),
  }));
}
