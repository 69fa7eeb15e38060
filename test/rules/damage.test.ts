import { expect, test } from "vitest";
import { hit } from "./support";
import { named } from "./modifiers";

const EIGHT = [4, 3, 6, 1, 5, 2, 4, 3]; // 28 STUN, 8 BODY
const killing = { kind: "killing", dice: "2d6" };
const armor = (defense) => ({ target: { defense } });

test.each([
  [
    "Armor Piercing halves defense, rounding for its owner",
    { attack: { modifiers: named({ armorPiercing: {} }) }, ...armor({ total: 11 }) },
    22,
    2,
  ],
  [
    "Hardened keeps its own part whole",
    { attack: { modifiers: named({ armorPiercing: {} }) }, ...armor({ total: 20, hardened: 10 }) },
    13,
    0,
  ],
  [
    "Penetrating does the dice's BODY as STUN",
    { attack: { modifiers: named({ penetrating: {} }) }, ...armor({ total: 40 }) },
    8,
    0,
  ],
  [
    "Penetrating killing does it as BODY",
    { attack: { ...killing, modifiers: named({ penetrating: {} }) }, ...armor({ total: 40, resistant: 20 }) },
    2,
    2,
  ],
  [
    "an NND ignores defense and does no BODY",
    { attack: { modifiers: named({ nnd: {} }) }, ...armor({ total: 20 }) },
    28,
    0,
  ],
  ["an AVAD meets its defense and does no BODY", { attack: { against: "power" }, ...armor({ total: 5 }) }, 23, 0],
  ["Damage Negation takes off DCs first", armor({ negation: 3, total: 2 }), 17, 3],
  ["Damage Reduction comes last", armor({ total: 5, reduction: 50 }), 11, 1],
  ["every BODY taken is at least 1 STUN", { attack: killing, ...armor({ total: 30, resistant: 2 }) }, 5, 5],
  [
    "a called killing shot takes the location's multiplier",
    { attack: killing, choices: { calledShot: "vitals" }, ...armor({ total: 8, resistant: 4 }) },
    20,
    6,
  ],
  ["a limb halves what gets through, toward zero", { choices: { calledShot: "arm" }, ...armor({ total: 5 }) }, 11, 1],
  ["a mental attack has no location", { attack: { kind: "mentalBlast" }, choices: { calledShot: "head" } }, 28, 0],
  ["a sleeper takes double STUN", { target: { conditions: ["asleep"], defenseManeuver: true } }, 56, 8],
  [
    "an ambush doubles an NND",
    { attack: { modifiers: named({ nnd: {} }) }, choices: { surprised: ["outOfCombat"] } },
    56,
    0,
  ],
  [
    "only the dice added to a weapon are pulled",
    { attack: { dice: "3d6", weapon: true, addsStr: true }, str: 25, choices: { pull: true } },
    28,
    6,
  ],
])("%s", (_name, given, stun, body) => {
  expect(hit(given, EIGHT)).toMatchObject({ hit: true, stun, body });
});

test("the GM may rule that a target has an NND's defense", () => {
  const ruled = hit({ attack: { modifiers: named({ nnd: {} }) } }, EIGHT, {}, [{ target: 0, kind: "immune" }]);
  expect(ruled).toMatchObject({ hit: true, stun: 0, offers: ["amend", "immune"] });
});

test("the GM may call a wild 18 a miss, and no other roll", () => {
  const miss = [{ target: 0, kind: "miss" }];
  expect(hit({ choices: { pull: true } }, [], { toHit: [18] }, miss).hit).toBe(false);
  expect(hit({ choices: { pull: true } }, EIGHT, { toHit: [5] }, miss).hit).toBe(true);
});

test("a harmless power injures an Incompetent Normal only when the GM says so", () => {
  const given = { attack: { kind: "flash" }, target: { tier: "incompetent", pd: 1 } };
  const injure = [{ target: 0, kind: "injure" }];
  expect(hit(given, EIGHT)).toMatchObject({ effect: 8, body: 0, offers: ["amend", "injure"] });
  expect(hit(given, EIGHT, {}, injure).body).toBe(7);
  expect(hit({ ...given, target: { tier: "normal" } }, EIGHT, {}, injure)).toMatchObject({
    body: 0,
    offers: ["amend"],
  });
});
