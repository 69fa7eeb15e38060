import fc from "fast-check";
import { expect, test } from "vitest";
import { lowestTakedownLevel, planAttack } from "../../src/rules/attack/plan";
import { powerLevelsOf } from "../../src/rules/powers/level";
import { anyAttack, plan, SEEDED } from "./support";

test("the lowest level for a takedown is the one that trying every level finds", () => {
  let found = 0;
  const check = (given) => {
    const { situation, choices } = plan({
      attack: { ...given.attack, kind: "normal" },
      str: given.str,
      targets: given.targets.map((target, index) => ({ ...target, tier: ["normal", "agent", "mook"][index] })),
      choices: { ...given.choices, takedown: true },
    });
    const levels = powerLevelsOf(situation.power, situation.ruleset.edition);
    const counts = levels.map(
      ({ dice }) =>
        planAttack(situation, { ...choices, level: dice }).targets.filter((targetPlan) => targetPlan.takedown).length,
    );
    found += Number(counts[0] > 0);
    expect(lowestTakedownLevel(situation, choices)).toEqual(counts[0] ? levels[counts.lastIndexOf(counts[0])] : null);
  };
  fc.assert(fc.property(anyAttack, check), { ...SEEDED, numRuns: 60 });
  expect(found).toBeGreaterThan(5);
});
