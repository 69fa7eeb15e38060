import fc from "fast-check";
import { expect, test } from "vitest";
import { hitChance } from "../../src/rules/attack/target-plan";
import { formatDice, parseDice } from "../../src/rules/dice/dice";
import { costOf } from "../../src/rules/dice/points";
import { KINDS } from "../../src/rules/powers/attack-kinds";
import { anyAttack, anyFaces, plan, SEEDED, resolveAttack } from "./support";

const choosing = (given, choices) => plan({ ...given, choices: { ...given.choices, ...choices } });
const points = ({ dice, situation }) => costOf(dice, KINDS[situation.power.kind].price);
const always = (check) => fc.assert(fc.property(anyAttack, anyFaces, check), SEEDED);

test("Spread never changes END and never adds dice", () => {
  always((given) => {
    const plain = choosing(given, { spreadOcv: 0, spreadAreas: 0 });
    expect(plan(given).end.value).toBe(plain.end.value);
    expect(points(plan(given))).toBeLessThanOrEqual(points(plain));
  });
});

test("a push costs 1 END a point and never takes dice away", () => {
  always((given) => {
    const plain = choosing(given, { push: 0 });
    expect(plan(given).end.value - plain.end.value).toBe(given.choices.push);
    expect(points(plan(given))).toBeGreaterThanOrEqual(points(plain));
  });
});

test("the chance shown before the roll is the share of all 216 rolls that hit", () => {
  const d6 = [1, 2, 3, 4, 5, 6];
  const totals = d6.flatMap((a) => d6.flatMap((b) => d6.map((c) => a + b + c)));
  always((given, faces) => {
    const planned = plan(given);
    const hitsOn = Array.from({ length: 19 }, (_, roll) =>
      roll < 3 ? false : resolveAttack(planned, { ...faces, toHit: [roll, 3, 3] }).targets[0].hit,
    );
    expect(totals.filter((total) => hitsOn[total]).length / 216).toBe(
      planned.targets[0].rolled ? hitChance(planned.targets[0]) : 1,
    );
  });
});

test("damage is whole, never negative, at least 1 STUN per BODY, and ends where its working ends", () => {
  always((given, faces) => {
    for (const { stun, body, damage, hit } of resolveAttack(plan(given), faces).targets) {
      expect([stun, body].every(Number.isInteger) && body >= 0 && stun >= body).toBe(true);
      expect(damage?.steps.at(-1) ?? { stun: 0, body: 0 }).toMatchObject({ stun, body });
      expect(hit || damage === null).toBe(true);
    }
  });
});

test("surprise never helps its victim, and never adds BODY", () => {
  always((given, faces) => {
    const [calm, caught] = ["none", "outOfCombat"].map((surprise) =>
      choosing(given, { pull: false, surprised: [surprise] }),
    );
    expect(caught.targets[0].needs).toBeGreaterThanOrEqual(calm.targets[0].needs);
    const [before, after] = [calm, caught].map(
      (each) => resolveAttack(each, { ...faces, toHit: [3, 3, 3] }).targets[0],
    );
    expect(after.stun).toBeGreaterThanOrEqual(before.stun);
    expect(after.body).toBe(before.body);
  });
});

test("every total is the sum of its working, and dice read back as they are written", () => {
  always((given) => {
    const { end, targets, dice } = plan(given);
    for (const { value, terms } of [end, ...targets.flatMap(({ ocv, dcv }) => [ocv, dcv])]) {
      expect(terms.reduce((sum, term) => sum + term.value, 0)).toBe(value);
    }
    expect(parseDice(formatDice(dice))).toEqual(dice);
  });
});
