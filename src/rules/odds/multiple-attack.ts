/** The odds of a Multiple Attack, which goes on only while each attack hits someone. */
import type { Plan } from "../attack/plan";
import type { TargetPlan } from "../attack/target-plan";
import { both, either, UNTOUCHED } from "./distribution";
import { activationChance, type Prospect, prospectOf } from "./odds";

const SPARED: Prospect = { hit: 0, fates: UNTOUCHED };

/** One activation roll serves all its targets. */
function chanceOfNoHit(plan: Plan, prospects: readonly Prospect[]): number {
  const works = activationChance(plan);
  return 1 - works + works * prospects.reduce((missed, { hit }) => missed * (1 - hit / works), 1);
}

/** For the figure whose aims `isIt` picks out. `hit` is the chance that any of the attacks hits it. */
export function seriesProspects(plans: readonly Plan[]): (isIt: (aim: TargetPlan) => boolean) => Prospect {
  const attacks = plans.map((plan) => {
    const prospects = plan.targets.map((aim) => prospectOf(plan, aim));
    return { aims: plan.targets, prospects, over: chanceOfNoHit(plan, prospects) };
  });
  return (isIt) =>
    attacks.reduceRight((rest, { aims, prospects, over }) => {
      const own = prospects[aims.findIndex(isIt)] ?? SPARED;
      if (rest === SPARED) return own;
      const goingOn = either([
        [own.fates, 1],
        [UNTOUCHED, -over],
      ]);
      return {
        hit: own.hit + (1 - own.hit - over) * rest.hit,
        fates: either([
          [both(goingOn, rest.fates), 1],
          [UNTOUCHED, over],
        ]),
      };
    }, SPARED);
}
