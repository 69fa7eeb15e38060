/** What powers and modifiers cost. Each pair of numbers is for edition 5 and edition 6. */
import { expect, test } from "vitest";
import { buildOf } from "../../src/rules/powers/build";
import * as defaults from "../../src/rules/powers/defaults";
import { MODIFIERS } from "../../src/rules/powers/modifiers";
import { storedModifier } from "../../src/rules/powers/modifiers/stored";
import { frameworkCost, priceOf, slotCost } from "../../src/rules/powers/price";
import { entriesOf } from "../../src/rules/powers/registry";

const USUAL = {
  attack: defaults.DEFAULT_ATTACK,
  defense: defaults.DEFAULT_DEFENSE,
  movement: defaults.DEFAULT_MOVEMENT,
  power: defaults.DEFAULT_OTHER_POWER,
};

const builds = (type, system) =>
  ([5, 6] as const).map((edition) => buildOf({ type, system: { ...USUAL[type], ...system } }, edition));
const pointsAndEnd = (type, system) => {
  const both = builds(type, system);
  return [both.map(({ price }) => price.activePoints), both.map(({ end }) => end)];
};
const withModifiers = (named) => Object.entries<object>(named).map(([key, values]) => storedModifier(key, values));

test.each([
  ["normal", "10d6", [50, 50], [5, 5]],
  ["killing", "2½d6", [40, 40], [4, 4]],
  ["telekinesis", "6d6", [45, 45], [4, 4]],
  ["flash", "4d6", [20, 20], [2, 2]],
  ["entangle", "4d6", [40, 40], [4, 4]],
  ["drain", "4d6", [40, 40], [4, 4]],
  ["aid", "5d6", [50, 30], [0, 3]],
  ["healing", "4d6", [40, 40], [4, 4]],
  ["mentalBlast", "4d6", [40, 40], [4, 4]],
  ["mindControl", "12d6", [60, 60], [6, 6]],
])("the attack %s %s", (kind, dice, points, end) => {
  expect(pointsAndEnd("attack", { kind, dice })).toEqual([points, end]);
});

test.each([
  ["armor", { pd: 10, ed: 10 }, [30, 30], [0, 0]],
  ["forceField", { pd: 25, ed: 20 }, [45, 69], [4, 0]],
  ["forceWall", { pd: 8, ed: 8, wall: { metres: 16, opaque: "" } }, [40, 42], [4, 4]],
  ["normalDefense", { pd: 4, ed: 3 }, [7, 7], [0, 0]],
  ["mentalDefense", { mental: 10, pd: 99 }, [10, 10], [0, 0]],
  ["powerDefense", { power: 10 }, [10, 10], [0, 0]],
  ["flashDefense", { flash: 5 }, [5, 5], [0, 0]],
  ["combatLuck", { pd: 6, ed: 6 }, [12, 12], [0, 0]],
  ["knockbackResistance", { knockback: 10 }, [10, 10], [0, 0]],
  ["damageNegation", { negation: { pd: 2, ed: 1, mental: 0 } }, [15, 15], [0, 0]],
  ["damageReduction", { reduction: { pd: 25, ed: 50, mental: 75 } }, [105, 105], [0, 0]],
])("the defense %s %j", (kind, fields, points, end) => {
  expect(pointsAndEnd("defense", { kind, ...fields })).toEqual([points, end]);
});

test.each([
  ["flight", 40, 4],
  ["teleport", 40, 4],
  ["leaping", 20, 2],
  ["swimming", 20, 2],
  ["swinging", 20, 2],
  ["gliding", 20, 0],
])("40 m of %s is %i points and %i END in both editions", (mode, points, end) => {
  expect(pointsAndEnd("movement", { mode, metres: 40 }).flat()).toEqual([points, points, end, end]);
});

test.each([
  ...["str", "int", "pre", "running"].map((key) => [key, [10, 10]]),
  ["dex", [30, 20]],
  ...["con", "body", "ego", "rec"].map((key) => [key, [20, 10]]),
  ["end", [5, 2]],
  ["stun", [10, 5]],
  ...["ocv", "dcv"].map((key) => [key, [50, 50]]),
  ...["omcv", "dmcv"].map((key) => [key, [30, 30]]),
  ["spd", [100, 100]],
])("10 more %s", (characteristic, points) => {
  const system = { kind: "characteristic", values: { characteristic, levels: 10 } };
  expect(pointsAndEnd("power", system)).toEqual([points, [0, 0]]);
});

test.each([
  ["damageResistance", { pd: 10, ed: 10 }, [10, 10], [0, 0]],
  ["densityIncrease", { levels: 4 }, [20, 16], [2, 2]],
  ["growth", { levels: 2 }, [10, 50], [1, 5]],
  ["shrinking", { levels: 3 }, [30, 18], [3, 2]],
  ["stretching", { levels: 8 }, [40, 8], [4, 1]],
  ["desolidification", {}, [40, 40], [4, 4]],
  ["absorption", { levels: 6 }, [30, 6], [0, 0]],
  ["enduranceReserve", { end: 100, rec: 12 }, [22, 33], [0, 0]],
  ["multiform", { points: 300 }, [60, 60], [0, 0]],
  ["duplication", { points: 300 }, [60, 60], [0, 0]],
  ["summon", { points: 200 }, [40, 40], [4, 4]],
])("the power %s %j", (kind, values, points, end) => {
  expect(pointsAndEnd("power", { kind, values })).toEqual([points, end]);
});

/** One number stands for both editions. */
const VALUES: [key: string, values: object, fifth: number, sixth?: number][] = [
  ["persistent", {}, 0.5, 0.25],
  ["alwaysOn", {}, -0.5],
  ["heroIdentity", {}, -0.25],
  ["affectsDesolid", {}, 0.5],
  ["affectsPhysicalWorld", {}, 2],
  ["damageShield", {}, 0.5, 0.25],
  ["stunOnly", {}, 0],
  ["noKnockback", {}, -0.25],
  ["doubleKnockback", {}, 0.75, 0.5],
  ["doubleKnockback", { times: 1.5 }, 0.5],
  ["doesBody", {}, 1],
  ["doesKnockback", {}, 0.25],
  ["increasedStunMultiplier", { levels: 2 }, 0.5],
  ["decreasedStunMultiplier", { levels: 2 }, -0.5],
  ["reducedPenetration", {}, -0.25],
  ["armorPiercing", { levels: 2 }, 1, 0.5],
  ["hardened", { levels: 2 }, 0.5],
  ["penetrating", { levels: 2 }, 1],
  ["impenetrable", {}, 0.25],
  ["noRangeModifier", {}, 0.5],
  ["halfRangeModifier", {}, 0.25],
  ["noRange", {}, -0.5],
  ["limitedRange", {}, -0.25],
  ["rangeBasedOnStr", {}, -0.25],
  ["ranged", { thrown: true }, 0.25],
  ["reducedByRange", {}, -0.25],
  ["indirect", { levels: 3 }, 0.75],
  ["personalImmunity", {}, 0.25],
  ["standardEffect", {}, 0],
  ["requiresRoll", { skill: "Magic" }, -0.5],
  ["requiresRoll", { needs: 14 }, -0.25],
  ["activationRoll", { needs: 8 }, -2],
  ["activationRoll", { needs: 11 }, -1],
  ["activationRoll", { needs: 15 }, -0.25],
  ["extraTime", { time: "delayedPhase" }, -0.25],
  ["extraTime", { time: "fullPhase" }, -0.5],
  ["extraTime", { time: "extraSegment" }, -0.5],
  ["extraTime", { time: "extraPhase" }, -0.75],
  ["extraTime", { time: "turn" }, -1.25],
  ["extraTime", { time: "fullPhase", onlyToActivate: true }, -0.25],
  ["concentration", { dcv: "half" }, -0.25],
  ["concentration", { dcv: "zero" }, -0.5],
  ["gestures", {}, -0.25],
  ["restrainable", {}, -0.5],
  ["incantations", {}, -0.25],
  ["linked", {}, -0.5],
  ["linked", { levels: 1 }, -0.25],
  ["sideEffects", { severity: "minor" }, -0.25],
  ["sideEffects", { severity: "major", alwaysOccurs: true }, -1],
  ["sideEffects", { severity: "extreme" }, -1],
  ["ablative", { wornBy: "body" }, -0.5],
  ["ablative", { wornBy: "bodyOrStun" }, -1],
  ["onlyAgainst", { levels: 4 }, -1],
  ["costsEnd", {}, -0.5],
  ["costsEnd", { when: "toActivate" }, -0.25],
  ["selective", {}, 0.25],
  ["nonselective", {}, -0.25],
  ["accurate", {}, 0.25],
  ["invisible", { levels: 4 }, 1],
  ["areaOfEffect", { shape: "radius", metres: 16 }, 1, 0.75],
  ["areaOfEffect", { shape: "explosion", metres: 16 }, 0.5, 0.25],
  ["charges", { count: 1000, seconds: 12 }, 1.5],
];

const valuesOf = (key, values) =>
  builds("attack", { modifiers: withModifiers({ [key]: values }) }).map(({ modifiers }) => modifiers[0].value);

test.each(VALUES)("the modifier %s %j", (key, values, fifth, ...[sixth]) => {
  expect(valuesOf(key, values)).toEqual([fifth, sixth ?? fifth]);
});

test("charges go up a step at a time, and stop at +1", () => {
  const counts = [1, 2, 3, 4, 5, 6, 8, 12, 16, 17, 32, 64, 125, 126, 1000];
  const values = [-2, -1.5, -1.25, -1, -0.75, -0.75, -0.5, -0.25, 0, 0.25, 0.25, 0.5, 0.75, 1, 1];
  expect(counts.map((count) => valuesOf("charges", { count }))).toEqual(values.map((value) => [value, value]));
});

test("only these advantages count for Damage Classes", () => {
  const modifiers = entriesOf(MODIFIERS).map(({ key }) => storedModifier(key));
  const counted = builds("attack", { modifiers })[0].modifiers.filter(({ affectsDamage }) => affectsDamage);
  expect(counted.map(({ key }) => key).sort()).toEqual([
    "areaOfEffect",
    "armorPiercing",
    "autofire",
    "avad",
    "basedOnEcv",
    "constant",
    "damageShield",
    "doesBody",
    "doesKnockback",
    "doubleKnockback",
    "increasedStunMultiplier",
    "nnd",
    "penetrating",
  ]);
});

test.each([
  [{ armorPiercing: {}, focus: { type: "oaf" } }, [75, 62], [37, 31], [7, 6]],
  [{ reducedEnd: { to: "half" } }, [62, 62], [62, 62], [2, 2]],
  [{ autofire: { shots: 5 }, reducedEnd: { to: "zero" } }, [125, 125], [125, 125], [0, 0]],
  [{ increasedEnd: { times: 3 } }, [50, 50], [25, 25], [15, 15]],
  [{ charges: { count: 4 } }, [50, 50], [25, 25], [0, 0]],
])("a 10d6 blast with %j: its active points, real cost and END round halves down", (named, active, real, end) => {
  const both = builds("attack", { dice: "10d6", modifiers: withModifiers(named) });
  expect(both.map(({ price, end }) => [price.activePoints, price.realCost, end])).toEqual([
    [active[0], real[0], end[0]],
    [active[1], real[1], end[1]],
  ]);
});

test("nothing that costs anything costs less than 1", () => {
  expect(priceOf(1, [-4])).toMatchObject({ activePoints: 1, realCost: 1 });
});

test.each([
  ["multipower", 60, 40, [8, 4]],
  ["elementalControl", 20, 13, [27, 27]],
  ["elementalControl", 40, 27, [27, 27]],
  ["pool", 60, 80, [0, 0]],
  ["list", 60, 0, [40, 40]],
])(
  "with a −½ limitation, a %s of %i costs %i, and a variable and a fixed 60-point slot %j",
  (kind, reserve, cost, slots) => {
    const framework = { ...defaults.DEFAULT_FRAMEWORK, kind, reserve };
    expect(frameworkCost(framework, [-0.5])).toBe(cost);
    expect([false, true].map((fixed) => slotCost(priceOf(60, [-0.5]), framework, fixed))).toEqual(slots);
  },
);
