/** Grips, throws and charges in the odd orders that a fight puts them in. */
import { expect, test } from "vitest";
import { resolveAttacks } from "../../src/rules/resolve/resolve";
import { formatDice } from "../../src/rules/dice/dice";
import { partsOf } from "../../src/rules/record/parts";
import { applyChange } from "../../src/rules/state/apply";
import { undoChange } from "../../src/rules/state/undo";
import { NO_CHANGE } from "../../src/rules/state/figure";
import { standardManeuver } from "../../src/rules/powers/maneuvers";
import { throwAfterGrab } from "../../src/rules/attack/melee";
import { STR } from "../../src/rules/state/push-loss";
import { stateWith } from "./fight";
import { plan } from "./support";

const grip = { id: "g", otherName: "", style: "grab", dice: { whole: 8, extra: "none" }, dcs: 0, remote: false };
const holding: any = { ...grip, kind: "holding", other: "A" };
const held: any = { ...grip, kind: "held", other: "A" };
const course = { from: { x: 2, y: 0 }, heading: { x: 1, y: 0 }, room: null, inPath: [] };

/** A, with STR 40 and bare hands, against B. */
function move(maneuver, { attack, attacker, target, ...rest }: any = {}) {
  const pushable = { item: STR, name: "", framework: "", slotClass: "other", points: 40 };
  return plan({
    maneuver,
    str: 40,
    self: { token: "A" },
    ...rest,
    attack: { dice: "0d6", addsStr: true, ranged: false, against: "pd", ...attack },
    attacker: { token: "A", str: 40, speed: 24, pushable, ...attacker },
    target: { token: "B", course, ...target },
  });
}

/** Every die is a 2. */
const outcomeOf = (planned) => resolveAttacks([planned], (_key, count) => Array(count).fill(2));

/** Each figure's state once the whole card has been applied. */
function after(planned, states: Record<string, any>) {
  const outcome = outcomeOf(planned);
  const rows = outcome.rows.map((row) => ({ ...row, figure: { token: row.targetPlan.target.token } }));
  const input = { attacks: [{ ...planned, attacker: { token: "A" }, power: {} }] };
  const parts = partsOf({ input, plans: [planned], outcome, rows } as any);
  return parts.reduce(
    (all, { figure: { token }, change }) => ({ ...all, [token]: applyChange(all[token], change, "").state }),
    { A: stateWith(), B: stateWith(), ...states } as Record<string, any>,
  );
}

test.each([
  ["STR alone", {}, {}, 0.5],
  ["pushed STR", {}, { choices: { push: 10 } }, 0.5],
  ["a hand attack", {}, { attack: { dice: "2d6" } }, 1],
  ["a weapon", {}, { attack: { dice: "2d6", weapon: true } }, 1],
  ["a martial maneuver's DCs", { martial: true, dcs: 2 }, {}, 1],
])("a Move Through with %s", (_name, maneuver, given, share) => {
  const planned = move({ ...standardManeuver("moveThrough"), ...maneuver }, given);
  expect(outcomeOf(planned).rows[1].result.landedBlows[0].blow.share).toBe(share);
  expect(planned.warnings.some(({ code }) => code === "takesItAll")).toBe(share === 1);
});

test("a Move By halves pushed STR with the rest", () => {
  expect(formatDice(move(standardManeuver("moveBy"), { str: 20, choices: { push: 20 } }).dice)).toBe("6d6");
});

test("a charge is barred to someone who is held, and goes at noncombat speed where that is allowed", () => {
  const restrictions = (attacker, velocity) =>
    move(standardManeuver("moveThrough"), { attacker, choices: { velocity } }).restrictions.map(({ code }) => code);
  expect([
    restrictions({ held: true }, 4),
    restrictions({}, 26),
    restrictions({ noncombat: true }, 48),
    restrictions({ noncombat: true }, 50),
  ]).toEqual([["heldFast"], ["tooFast"], [], ["tooFast"]]);
});

test("whoever is thrown down loses their grips, and gets up at once unless it was a Sacrifice Throw", () => {
  const thrown = (falls) =>
    after(move({ ...standardManeuver("throw"), martial: true, falls }, { target: { holding } }), {
      B: stateWith({ body: 20, lastingEffects: [holding], statuses: ["holding"] }),
    });
  expect(thrown("target").B).toMatchObject({ lastingEffects: [], statuses: [] });
  expect(thrown("both")).toMatchObject({ A: { statuses: ["prone"] }, B: { statuses: ["prone"] } });
});

test("a Haymaker's DCs go into a throw, alone or after a Grab, but help to lift nothing", () => {
  const swung = (maneuver, given = {}) => move(maneuver, { attacker: { addedDcs: 4 }, ...given });
  const martial = { ...standardManeuver("throw"), martial: true, dcs: 1 };
  expect([standardManeuver("throw"), martial].map((each) => formatDice(swung(each).dice))).toEqual(["12d6", "13d6"]);
  expect(swung(standardManeuver("throw"), { choices: { throwAway: true } }).melee.throw.reach).toBe(20);
  expect(throwAfterGrab(swung(standardManeuver("grab")), { kg: 100, away: true }).reach).toBe(20);
  expect(throwAfterGrab(swung(standardManeuver("grab")), { kg: 7000, away: false }).lifts).toBe(false);
});

test("a grip is no stronger than its holder is now", () => {
  const contest = (str, more = {}) =>
    outcomeOf(move(standardManeuver("escape"), { target: { str, holding: { ...holding, ...more } } })).rows[0].result
      .notes[0].values.theirs;
  expect([contest(60), contest(10), contest(10, { dcs: 2 }), contest(10, { remote: true })]).toEqual([8, 2, 4, 8]);
});

test("a power that is kept up stops when its focus is taken or its user is held, and undo starts it again", () => {
  const kept = { kind: "sustaining", id: "kept", focus: "Wand", grips: true };
  const state = stateWith({ lastingEffects: [kept, { ...holding, id: "far", remote: true }], statuses: ["holding"] });
  const struck = (effect) => applyChange(state, { ...NO_CHANGE, lastingEffects: [effect] }, "");
  const lost = (focus) => ({ kind: "focusLost", id: "f", focus, other: "", otherName: "" });
  const lastingEffects = [lost("Wand"), held, lost("Hat"), { ...held, style: "carry" }];
  expect(lastingEffects.map((effect) => struck(effect).state.lastingEffects.length)).toEqual([1, 1, 3, 3]);
  expect(undoChange(struck(held).state, struck(held).receipt)).toEqual(state);
});
