/** The odds of a Multiple Attack, which goes on only while each attack hits someone. */
import type { Plan } from "../attack/plan";
import type { TargetPlan } from "../attack/target-plan";
import type { Budget } from "./budget";
import { both, either, UNTOUCHED } from "./distribution";
import { activationChance, type Prospect, type ProspectOf } from "./odds";

const SPARED: Prospect = { hit: 0, distribution: UNTOUCHED };

/** One activation roll serves all its targets. */
function chanceOfNoHit(plan: Plan, prospects: readonly Prospect[]): number {
  const works = activationChance(plan);
  return 1 - works + works * prospects.reduce((missed, { hit }) => missed * (1 - hit / works), 1);
}

/** For the figure whose aims `isIt` picks out. `hit` is the chance that any of the attacks hits it. */
export function multipleAttackProspects(
  plans: readonly Plan[],
  prospectOf: ProspectOf,
  budget: Budget,
): (isIt: (targetPlan: TargetPlan) => boolean) => Prospect {
  const attacks = plans.map((plan) => {
    const prospects = plan.targets.map((targetPlan) => prospectOf(plan, targetPlan, budget));
    return { targetPlans: plan.targets, prospects, over: chanceOfNoHit(plan, prospects) };
  });
  return (isIt) =>
    attacks.reduceRight((rest, { targetPlans, prospects, over }) => {
      const own = prospects[targetPlans.findIndex(isIt)] ?? SPARED;
      if (rest === SPARED) return own;
      const goingOn = either(
        [
          [own.distribution, 1],
          [UNTOUCHED, -over],
        ],
        budget,
      );
      return {
        hit: own.hit + (1 - own.hit - over) * rest.hit,
        distribution: either(
          [
            [both(goingOn, rest.distribution, budget), 1],
            [UNTOUCHED, over],
          ],
          budget,
        ),
      };
    }, SPARED);
}
