import { describe, expect, test } from "vitest";
import { power, TestFight } from "./fight";
import { named } from "./modifiers";

const KNOCKOUT = { knockout: true, stunning: true };
const FAILS = [6, 6, 6];

/** The victim has SPD 4 and a Force Field, and acts between the other two. Segment 12 is over. */
function fightWith(victim = {}, switches = {}) {
  const field = { movement: [power("field", { modifiers: named({ typedEnd: { end: 2 } }) })], activePowers: ["field"] };
  const roster = { fast: { spd: 12, dex: 30 }, victim: { ...field, ...victim }, slow: { dex: 10 } };
  return new TestFight(roster, switches).until("2 fast");
}

describe("a knockout that is undone", () => {
  test("gives a PC who is up the whole Phase and its powers, in a step that can be taken back", () => {
    const bout = fightWith({ pc: true });
    const undo = bout.hit("victim", 60);
    bout.until("3 victim");
    undo();
    const lost = [bout.combatantState("victim"), bout.state("victim")];
    expect(lost).toMatchObject([{ halves: 2 }, { activePowers: [] }]);

    expect(bout.restore("victim", KNOCKOUT)).toBe(true);
    expect(bout.combatantState("victim")).toMatchObject({ halves: 0, stance: [] });
    expect([bout.up, bout.fight.clock.queue, bout.state("victim").activePowers]).toEqual(["3 victim", [], ["field"]]);
    expect(bout.restore("victim", KNOCKOUT)).toBe(false);
    expect([bout.back(false).combatantState("victim"), bout.state("victim")]).toEqual(lost);
  });

  test("several Phases later switches on what went off at the first, and drops rolls and failures", () => {
    const bout = fightWith({ pc: true });
    const undo = bout.hit("victim", 60);
    bout.until("9 victim").act("victim", "wake", { faces: FAILS });
    expect(bout.combatantState("victim")).toMatchObject({ failures: 1, owed: [expect.any(String)] });
    undo();
    bout.restore("victim", KNOCKOUT);
    expect(bout.combatantState("victim")).toMatchObject({ halves: 0, failures: 0, owed: [], switchedOff: [] });
    expect(bout.state("victim").activePowers).toEqual(["field"]);
  });

  test("takes up a kept-up attack again", () => {
    const dice = { whole: 4, extra: "none" };
    const beam = { kind: "sustaining", id: "b", name: "Beam", item: "b", dice, grips: false, focus: "" };
    const bout = fightWith({ pc: true });
    Object.assign(bout.state("victim"), { lastingEffects: [{ ...beam, spreadDcs: 0, end: 2, points: 20, at: 0 }] });
    const { lastingEffects } = bout.state("victim");
    bout.state("victim").pools.stun = 0;
    expect(bout.until("6 victim").state("victim").lastingEffects).toEqual([]);
    bout.state("victim").pools.stun = 40;
    bout.restore("victim", KNOCKOUT);
    expect(bout.state("victim").lastingEffects).toEqual(lastingEffects);
  });

  test("gives an NPC the Phase that passed without a stop, once", () => {
    const bout = fightWith();
    const undo = bout.hit("victim", 60);
    bout.until("3 slow");
    undo();
    bout.restore("victim", KNOCKOUT);
    expect([bout.up, ...bout.next(2)]).toEqual(["3 slow", "3 victim", "4 fast"]);
    expect(bout.state("victim").pools.end).toBe(38);
  });

  test("gives only the powers back once the segment is over, and says so", () => {
    const bout = fightWith();
    const undo = bout.hit("victim", 60);
    bout.until("4 fast");
    undo();
    bout.restore("victim", KNOCKOUT);
    expect(bout.report.lines.map(({ code }) => code)).toEqual(["switchesOn", "phaseGone"]);
    expect(bout.next(3)).toEqual(["5 fast", "6 fast", "6 victim"]);
  });

  test("leaves nobody Prone for having come round", () => {
    const bout = fightWith({ stun: 5, full: { stun: 5, body: 10, end: 40 } });
    const undo = bout.hit("victim", 6);
    expect(bout.until("3 slow").state("victim").statuses).toEqual(["prone"]);
    undo();
    bout.restore("victim", { knockout: true });
    expect([bout.state("victim").statuses, ...bout.next()]).toEqual([[], "3 victim"]);
  });

  test("gives nothing to someone whom another blow keeps down, or a stop to a bystander", () => {
    const bout = fightWith();
    const undo = bout.hit("victim", 60);
    bout.hit("victim", 60);
    bout.until("3 slow");
    undo();
    expect(bout.restore("victim", { knockout: true })).toBe(false);

    const other = fightWith({ arrangement: { roleSwapped: true } });
    const undoOther = other.hit("victim", 60);
    other.until("3 slow");
    undoOther();
    other.restore("victim", KNOCKOUT);
    expect([other.state("victim").activePowers, other.fight.clock.queue]).toEqual([["field"], []]);
  });

  test("leaves half the Phase lost if the Stunning stands", () => {
    const bout = fightWith({ pc: true });
    bout.hit("victim", 60);
    Object.assign(bout.until("3 victim").state("victim"), { pools: { stun: 10, body: 10, end: 40 }, statuses: [] });
    bout.restore("victim", { knockout: true });
    expect(bout.combatantState("victim")).toMatchObject({ halves: 1, stance: ["shookOff"] });
  });
});

test("someone who is no longer Taken Out has its powers back, and acts in the same segment", () => {
  const bout = fightWith();
  bout.state("victim").statuses = ["takenOut"];
  bout.until("3 slow").state("victim").statuses = [];
  expect([bout.restore("victim", KNOCKOUT), ...bout.next()]).toEqual([true, "3 victim"]);
  expect(bout.state("victim").activePowers).toEqual(["field"]);
});

describe("a Stunning that is undone", () => {
  test.each([true, false])("gives back what shaking it off took (house rule: %s)", (stunned) => {
    const bout = fightWith({}, { stunned });
    const undo = bout.hit("victim", 19);
    bout.until("3 victim");
    undo();
    bout.restore("victim", { stunning: true });
    expect(bout.combatantState("victim")).toMatchObject({ halves: 0, stance: [] });
  });

  test("gives back the Set that it ended, and not a half that was spent since", () => {
    const bout = fightWith();
    bout.until("3 victim").act("victim", "set");
    const undo = bout.hit("victim", 19);
    bout.until("6 victim").act("victim", "half");
    undo();
    bout.restore("victim", { stunning: true });
    expect(bout.combatantState("victim")).toMatchObject({ halves: 1, stance: ["aimed"] });
  });

  test("is no step before the Phase, after the next one, or for someone who has left", () => {
    const bout = fightWith();
    bout.hit("victim", 19)();
    expect(bout.restore("victim", KNOCKOUT)).toBe(false);
    const undo = bout.hit("victim", 19);
    bout.until("6 victim");
    undo();
    expect([bout.restore("victim", KNOCKOUT), bout.restore("nobody", KNOCKOUT)]).toEqual([false, false]);
  });
});
