import fc from "fast-check";
import { expect, test } from "vitest";
import { afterEdit } from "../../src/rules/character/edit";
import { applyChange } from "../../src/rules/state/apply";
import { undoChange } from "../../src/rules/state/undo";
import { NO_CHANGE } from "../../src/rules/state/figure";
import { stateWith } from "./fight";
import { SEEDED } from "./support";

const full = { stun: 40, body: 10, end: 30 };
const figure = (pools = {}, statuses = []) => stateWith({ ...full, ...pools, full, statuses });
const blow = (stun, body = 0) => ({ ...NO_CHANGE, blow: true, stun, body });

const amount = (min, max) => fc.integer({ min, max });
const anyFigure = fc
  .tuple(
    fc.record({ stun: amount(-20, 50), body: amount(-12, 12), end: amount(-2, 35) }),
    fc.subarray(["stunned", "knockedOut", "takenOut", "dying", "dead", "prone"]),
  )
  .map(([pools, statuses]) => figure(pools, statuses));
const anyChange = fc.record({
  stun: amount(0, 60),
  body: amount(0, 15),
  end: amount(0, 40),
  blow: fc.boolean(),
  takenOut: fc.boolean(),
  charges: fc.constantFrom([], [{ item: "gun", count: 2 }]),
  prone: fc.boolean(),
  losses: fc.constantFrom([], [{ grade: "untilRest" }]),
});

function applyAll(start, changes) {
  let state = start;
  const receipts = changes.map((change, index) => {
    const key = String(index);
    const applied = applyChange(
      state,
      { ...NO_CHANGE, ...change, losses: change.losses.map((loss) => ({ ...loss, id: key })) },
      key,
    );
    state = applied.state;
    return applied.receipt;
  });
  return { state, receipts };
}
const seen = ({ pools, statuses, spent, losses }) => ({ pools, statuses: statuses.toSorted(), spent, losses });

test("applying any run of changes and undoing them, last first, restores everything", () => {
  const property = fc.property(anyFigure, fc.array(anyChange, { maxLength: 5 }), (start, changes) => {
    const { state, receipts } = applyAll(start, changes);
    expect(seen(receipts.reduceRight(undoChange, state))).toEqual(seen(start));
  });
  fc.assert(property, { ...SEEDED, numRuns: 2000 });
});

test("for a fresh figure the order of undoing does not matter", () => {
  const property = fc.property(fc.array(anyChange, { maxLength: 5 }), (changes) => {
    const { state, receipts } = applyAll(figure(), changes);
    expect(receipts.reduce(undoChange, state)).toEqual(figure());
  });
  fc.assert(property, SEEDED);
});

test.each([
  [18, 0, []],
  [19, 0, ["stunned"]],
  [40, 0, ["knockedOut", "stunned"]],
  [10, 10, ["dying"]],
  [40, 20, ["knockedOut", "dead", "stunned"]],
])("CON 18, STUN 40, BODY 10 takes %i STUN and %i BODY: %j", (stun, body, statuses) => {
  expect(applyChange(figure(), blow(stun, body), "a").state.statuses).toEqual(statuses);
});

test("undoing an older hit keeps a later one, and the Stunning that the later one did too", () => {
  const { state, receipts } = applyAll(figure(), [blow(19), blow(20)]);
  expect(undoChange(state, receipts[0])).toMatchObject({ pools: { stun: 20 }, statuses: ["stunned"] });
});

test("undoing a blow that was shaken off does not lift a later Stunning", () => {
  const first = applyChange(figure(), blow(19), "a");
  const second = applyChange({ ...first.state, statuses: [] }, blow(19), "b");
  expect(undoChange(second.state, first.receipt).statuses).toEqual(["stunned"]);
});

test("an undo does not heal past the maximum", () => {
  expect(undoChange(figure({ stun: 38 }), applyChange(figure(), blow(15), "a").receipt).pools.stun).toBe(40);
});

test("STUN burned for END cannot Stun, and END stops at 0", () => {
  const { state } = applyChange(figure({ end: 3 }), { ...NO_CHANGE, stun: 25, end: 20 }, "a");
  expect(state).toMatchObject({ pools: { stun: 15, end: 0 }, statuses: [] });
});

test("a maximum that moves keeps the damage taken", () => {
  const pools = afterEdit(figure({ stun: 25 }), {}, full, { stun: 50, body: 12, end: 20 });
  expect(pools).toEqual({ stun: 35, body: 12, end: 20 });
});

test("someone who is brought round wakes with END equal to STUN", () => {
  const woken = afterEdit(figure({ stun: -4 }, ["knockedOut"]), { stun: 6 }, full, full);
  expect(woken).toMatchObject({ stun: 6, end: 6 });
});
