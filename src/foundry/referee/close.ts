import { unriskedPushes } from "../../rules/character/character";
import type { Fighter } from "../../rules/clock/fighter";
import { type Line, line } from "../../rules/clock/report";
import { afterRisk, diceForPush } from "../../rules/push/exertion";
import { hasBegun } from "../../rules/push/return";
import { recoveryBand } from "../../rules/recovery/knockout";
import { isOut } from "../../rules/recovery/recovery";
import { throwDice } from "../actions/dice";
import { postReport } from "../actions/post";
import { actorInCombat, fieldOf } from "../read/field";
import { isTemporary } from "../temporary";
import { writeState } from "../write";

/** Ending the fight is no way out of a push. */
async function riskLastPushes(combat: Combat.Implementation, fighter: Fighter, at: number): Promise<Line[]> {
  const [actor, pushes] = [actorInCombat(combat, fighter.id), unriskedPushes(fighter.character)];
  const count = diceForPush(fighter.character, pushes).risk;
  if (!actor || count === 0) return [];
  const { faces } = await throwDice(count);
  const { state, lines } = afterRisk(fighter.state, {
    subject: fighter,
    pushes,
    faces,
    key: foundry.utils.randomID(),
    at,
  });
  await writeState(actor, fighter.state, state);
  return lines;
}

/** Says who is left on the ground, since from now on only world time moves them. */
export async function closeFight(combat: Combat.Implementation): Promise<void> {
  if (isTemporary(combat.id)) return;
  const { fighters, ruleset, now } = fieldOf(combat);
  const lines = fighters.flatMap((fighter) => {
    const { pools, rec, statuses } = fighter.state;
    const down = pools.stun <= 0 && !isOut(fighter.state);
    return [
      ...(down ? [line(fighter, "stillDown", { band: recoveryBand(pools.stun, rec, ruleset) })] : []),
      ...(statuses.includes("dying") ? [line(fighter, "stillDying")] : []),
    ];
  });
  for (const fighter of fighters) lines.push(...(await riskLastPushes(combat, fighter, now)));
  if (lines.length > 0) await postReport({ title: "over", tick: 0, lines });
  // A push in the last segment would otherwise never be paid for.
  if (fighters.some(({ state }) => state.losses.some((loss) => !hasBegun(loss, now)))) await game.time.advance(1);
}
