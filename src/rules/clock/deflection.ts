import type { Clock } from "../state/clock";
import { type DeedBar, deedBar, deedsOpen } from "./actions";
import type { Seated } from "./step";

const BLOCKS = ["abortToBlock", "block"] as const;

/** The Block that a Deflection takes, if one is needed and can be made. The shot that it answers cannot bar it. */
export function deflectionDeed(
  clock: Clock,
  each: Seated,
): { deed: (typeof BLOCKS)[number] | null; bar: DeedBar | null } | null {
  const { fighter, seat } = each;
  const unhurt = {
    seat,
    fighter: { ...fighter, state: { ...fighter.state, statuses: [], pools: fighter.state.full } },
  };
  const [wanted, open] = [unhurt, each].map((as) => BLOCKS.find((deed) => deedsOpen(clock, as).includes(deed)));
  return wanted && !seat.stance.includes("block") ? { deed: open ?? null, bar: deedBar(clock, unhurt, wanted) } : null;
}
