/** One hit on one target, over every way that its dice, its location and the target's armor can fall. */
import { hasLocation, type Plan } from "../attack/plan";
import type { TargetPlan } from "../attack/target-plan";
import { type Location, locationAt, rollsOf } from "../damage/locations";
import { stunMultiplier } from "../damage/roll";
import { diceCounted, soaking } from "../damage/take";
import { allSixes, countBody, countTotal } from "../dice/count";
import { type Dice, wholeDice } from "../dice/dice";
import { chanceThat, succeeds } from "../dice/success";
import { type Defense, layered } from "../powers/defenses";
import { stuns } from "../state/conditions";
import { countsOf, FACES, threeDice, type Weighted } from "./counts";
import { addTo, fateOf, type Fates } from "./distribution";

export interface Hit {
  dice: Dice;
  slip: "exact" | "wild" | null;
  ridden: boolean;
}

interface Guarded {
  location: Location | null;
  defense: Defense;
  chance: number;
}

/** Each location that it may land on, with each combination of armor that may be there. */
function guardings({ location, situation, area }: Plan, { target }: TargetPlan): Guarded[] {
  const located = situation.ruleset.hitLocations && !area && hasLocation(situation) && !target.inanimate;
  const rolled = located || target.armor.some(({ covers }) => covers.length > 0);
  const places =
    location || !rolled
      ? [{ location, rolls: location ? rollsOf(location) : [], chance: 1 }]
      : threeDice().map(({ roll, chance }) => ({ location: located ? locationAt(roll) : null, rolls: [roll], chance }));
  return places.flatMap(({ rolls, ...place }) =>
    target.armor.reduce<Guarded[]>(
      (ways, { covers, activation, defense }) => {
        const works =
          covers.length > 0
            ? Number(rolls.some((roll) => covers.includes(roll)))
            : chanceThat((roll) => succeeds(roll, activation));
        const split = ways.flatMap((way) => [
          { ...way, defense: layered(way.defense, defense), chance: way.chance * works },
          { ...way, chance: way.chance * (1 - works) },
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

function enumerate(plan: Plan, aim: TargetPlan, { dice, slip, ridden }: Hit): Fates {
  const { power, ruleset } = plan.situation;
  const { con, unstunnable, vulnerability, inanimate } = aim.target;
  const pulled = plan.choices.pull && !slip;
  const fates: Fates = new Map();
  for (const { location, defense, chance } of guardings(plan, aim)) {
    const counted = diceCounted({ power, dice }, defense);
    const counts =
      slip === "wild" ? atMost(counted.dice, counted.own) : countsOf(counted.dice, pulled ? counted.own : 0);
    const faces = power.kind === "killing" && !location && slip !== "wild" ? FACES : [6];
    for (const face of faces) {
      const terms = { power, location, pulled, vulnerability, ridden, doubleStun: aim.surprise === "outOfCombat" };
      const soak = soaking({ ...terms, multiplier: stunMultiplier(face, ruleset.edition) }, defense, ruleset.edition);
      for (const count of counts) {
        const taken = soak(count);
        const stun = inanimate ? 0 : taken.stun;
        addTo(
          fates,
          fateOf(stun, taken.body, !unstunnable && stuns(stun, con)),
          (count.chance * chance) / faces.length,
        );
      }
    }
  }
  return fates;
}

/** Most changes in the dialog move only the roll to hit, and extras are all alike, so the same hit is asked for again and again. */
const remembered = new Map<string, Fates>();
const MOST_REMEMBERED = 2000;

export function fatesOfHit(plan: Plan, aim: TargetPlan, hit: Hit): Fates {
  const { power, ruleset, maneuver } = plan.situation;
  const { defense, armor, con, unstunnable, vulnerability, inanimate } = aim.target;
  const pulled = plan.choices.pull && !hit.slip;
  const key = JSON.stringify([
    ...[
      hit.dice,
      hit.slip === "wild",
      hit.ridden,
      pulled,
      aim.surprise === "outOfCombat",
      plan.location,
      plan.area === null,
    ],
    ...[Object.values(power), ruleset.edition, ruleset.hitLocations, maneuver.effect],
    ...[Object.values(defense), armor, con, unstunnable, vulnerability, inanimate],
  ]);
  if (remembered.size > MOST_REMEMBERED) remembered.clear();
  const fates = remembered.get(key) ?? enumerate(plan, aim, hit);
  remembered.set(key, fates);
  return fates;
}
