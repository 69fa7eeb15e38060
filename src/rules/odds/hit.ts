/** One hit on one target, over every way that its dice, its location and the target's armor can fall. */
import { hasLocation, type Plan } from "../attack/plan";
import type { TargetPlan } from "../attack/target-plan";
import { type Location, locationAt, rollsForLocation } from "../damage/locations";
import { stunMultiplier } from "../damage/roll";
import { damageThrough, diceCounted } from "../damage/take";
import { allSixes, countBody, countTotal } from "../dice/count";
import { type Dice, wholeDice } from "../dice/dice";
import { chanceThat, succeeds } from "../dice/success";
import { type Defense, layered } from "../powers/defenses";
import { stuns } from "../state/conditions";
import { countsOf, FACES, threeDice, type Weighted } from "./counts";
import { addTo, type Distribution, packOutcome } from "./distribution";

export interface Hit {
  dice: Dice;
  pullFailure: "exact" | "wild" | null;
  rolledWithPunch: boolean;
}

interface DefenseCase {
  location: Location | null;
  defense: Defense;
  chance: number;
}

/** Each location that it may land on, with each combination of armor that may be there. */
function defenseCases({ location, situation, area }: Plan, { target }: TargetPlan): DefenseCase[] {
  const located = situation.ruleset.hitLocations && !area && hasLocation(situation) && !target.inanimate;
  const rolled = located || target.armor.some(({ covers }) => covers.length > 0);
  const places =
    location || !rolled
      ? [{ location, rolls: location ? rollsForLocation(location) : [], chance: 1 }]
      : threeDice().map(({ roll, chance }) => ({ location: located ? locationAt(roll) : null, rolls: [roll], chance }));
  return places.flatMap(({ rolls, ...place }) =>
    target.armor.reduce<DefenseCase[]>(
      (cases, { covers, activation, defense }) => {
        const works =
          covers.length > 0
            ? Number(rolls.some((roll) => covers.includes(roll)))
            : chanceThat((roll) => succeeds(roll, activation));
        const split = cases.flatMap((each) => [
          { ...each, defense: layered(each.defense, defense), chance: each.chance * works },
          { ...each, chance: each.chance * (1 - works) },
        ]);
        return split.filter(({ chance }) => chance > 0);
      },
      [{ ...place, defense: target.defense }],
    ),
  );
}

function atMost(dice: Dice, own: number): Weighted[] {
  const faces = allSixes(dice);
  return [
    {
      total: countTotal(dice, faces),
      body: countBody(dice, faces),
      ownBody: countBody(wholeDice(own), faces),
      chance: 1,
    },
  ];
}

function enumerate(plan: Plan, targetPlan: TargetPlan, { dice, pullFailure, rolledWithPunch }: Hit): Distribution {
  const { power, ruleset } = plan.situation;
  const { con, unstunnable, vulnerability, inanimate } = targetPlan.target;
  const pulled = plan.choices.pull && !pullFailure;
  const distribution: Distribution = new Map();
  for (const { location, defense, chance } of defenseCases(plan, targetPlan)) {
    const counted = diceCounted({ power, dice }, defense);
    const counts =
      pullFailure === "wild" ? atMost(counted.dice, counted.own) : countsOf(counted.dice, pulled ? counted.own : 0);
    const faces = power.kind === "killing" && !location && pullFailure !== "wild" ? FACES : [6];
    for (const face of faces) {
      const terms = {
        power,
        location,
        pulled,
        vulnerability,
        rolledWithPunch,
        doubleStun: targetPlan.surprise === "outOfCombat",
      };
      const takeFrom = damageThrough(
        { ...terms, multiplier: stunMultiplier(face, ruleset.edition) },
        defense,
        ruleset.edition,
      );
      for (const count of counts) {
        const taken = takeFrom(count);
        const stun = inanimate ? 0 : taken.stun;
        addTo(
          distribution,
          packOutcome(stun, taken.body, !unstunnable && stuns(stun, con)),
          (count.chance * chance) / faces.length,
        );
      }
    }
  }
  return distribution;
}

/** Most changes in the dialog move only the roll to hit, and extras are all alike, so the same hit is asked for again and again. */
const remembered = new Map<string, Distribution>();
const MOST_REMEMBERED = 2000;

export function distributionOfHit(plan: Plan, targetPlan: TargetPlan, hit: Hit): Distribution {
  const { power, ruleset, maneuver } = plan.situation;
  const { defense, armor, con, unstunnable, vulnerability, inanimate } = targetPlan.target;
  const pulled = plan.choices.pull && !hit.pullFailure;
  const key = JSON.stringify([
    hit.dice,
    hit.pullFailure === "wild",
    hit.rolledWithPunch,
    pulled,
    targetPlan.surprise === "outOfCombat",
    plan.location,
    plan.area === null,
    Object.values(power),
    ruleset.edition,
    ruleset.hitLocations,
    maneuver.effect,
    Object.values(defense),
    armor,
    con,
    unstunnable,
    vulnerability,
    inanimate,
  ]);
  if (remembered.size > MOST_REMEMBERED) remembered.clear();
  const distribution = remembered.get(key) ?? enumerate(plan, targetPlan, hit);
  remembered.set(key, distribution);
  return distribution;
}
