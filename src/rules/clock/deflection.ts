import type { Clock } from "../state/clock";
import type { ActionRestriction } from "./action-restriction";
import { actionRestriction, openActions } from "./actions";
import type { Participant } from "./step";

const BLOCKS = ["abortToBlock", "block"] as const;

/** The Block that a Deflection takes, if one is needed and can be made. The shot that it answers cannot prevent it. */
export function deflectionAction(
  clock: Clock,
  each: Participant,
): { action: (typeof BLOCKS)[number] | null; restriction: ActionRestriction | null } | null {
  const { fighter, combatantState } = each;
  const unhurt = {
    combatantState,
    fighter: { ...fighter, state: { ...fighter.state, statuses: [], pools: fighter.state.full } },
  };
  const [wanted, open] = [unhurt, each].map((as) => BLOCKS.find((action) => openActions(clock, as).includes(action)));
  return wanted && !combatantState.stance.includes("block")
    ? { action: open ?? null, restriction: actionRestriction(clock, unhurt, wanted) }
    : null;
}
