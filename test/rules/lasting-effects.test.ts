import { expect, test } from "vitest";
import { readCoverage } from "../../src/rules/damage/locations";
import { applyChange } from "../../src/rules/state/apply";
import { undoChange } from "../../src/rules/state/undo";
import { NO_CHANGE } from "../../src/rules/state/figure";
import { afterExpiry } from "../../src/rules/state/expiry";
import { activeLastingEffects } from "../../src/rules/state/pairs";
import { planThrow } from "../../src/rules/attack/throws";
import { passTime } from "../../src/rules/state/downtime";
import { presetRuleset } from "../../src/rules/core/ruleset";
import { TestFight, stateWith } from "./fight";

const grip = { id: "g", otherName: "", style: "grab", dice: { whole: 4, extra: "none" }, remote: false };
const holding: any = { ...grip, kind: "holding", other: "B" };
const held: any = { ...grip, kind: "held", other: "A" };
const adjusted = (trait, points, cost = 1): any => ({
  kind: "adjusted",
  id: trait,
  name: "",
  label: "",
  trait,
  points,
  cost,
  fadesAt: 13,
});

test("a blow that Stuns a holder ends the grip for both, and undoing it mends the grip", () => {
  const holder = stateWith({ lastingEffects: [holding], statuses: ["holding"] });
  const heldBy = (other) =>
    activeLastingEffects(
      { lastingEffects: [held], conditions: [] },
      () => other && { lastingEffects: other.lastingEffects, conditions: [] },
    );
  const { state, receipt } = applyChange(holder, { ...NO_CHANGE, blow: true, stun: 19 }, "hit");
  expect([heldBy(holder), heldBy(state), heldBy(null), state.statuses]).toEqual([[held], [], [], ["stunned"]]);
  expect(undoChange(state, receipt)).toEqual(holder);
});

test("a grip outlasts whatever befalls its victim", () => {
  const sides = (conditions) => ({
    A: { actor: "A", lastingEffects: [{ ...holding, other: "B" }], conditions: [] },
    B: { actor: "B", lastingEffects: [held], conditions },
  });
  const live = (condition) => activeLastingEffects(sides([condition]).B, (token) => sides([condition])[token]);
  expect([live("stunned"), live("knockedOut")]).toEqual([[held], [held]]);
});

test("drained STUN comes back 5 a Turn, and aided STUN goes only if it is unspent", () => {
  const drained = stateWith({ stun: 28, lastingEffects: [adjusted("stun", -12)], statuses: ["drained"] });
  expect([12, 13, 25, 37].map((now) => afterExpiry(drained, now).pools.stun)).toEqual([28, 33, 38, 40]);
  expect(afterExpiry(drained, 37)).toMatchObject({ lastingEffects: [], statuses: [] });
  const aided = (stun) => afterExpiry(stateWith({ stun, lastingEffects: [adjusted("stun", 12)] }), 13).pools.stun;
  expect([aided(52), aided(30)]).toEqual([47, 30]);
});

test("a Flash that outlasts a quiet minute still ends", () => {
  const blind = stateWith({
    lastingEffects: [{ kind: "flashed", id: "f", name: "", sense: "sight", until: 500 }],
    statuses: ["blind"],
  });
  expect(passTime(blind, 4, 0, 3600, presetRuleset("house")).statuses).toEqual([]);
});

test("a Drain fades after Segment 12, and a step back restores it", () => {
  const bout = new TestFight({ hero: { spd: 4, lastingEffects: [adjusted("str", -20)] } });
  bout.next(2);
  expect(bout.state("hero").lastingEffects).toMatchObject([{ points: -15, fadesAt: 25 }]);
  expect(bout.back().state("hero").lastingEffects).toEqual([adjusted("str", -20)]);
});

test("a Recovery does not give back what is still drained", () => {
  const bout = new TestFight({
    hero: { stun: 10, end: 20, lastingEffects: [adjusted("stun", -20), adjusted("end", -10, 0.5)] },
  });
  bout.next();
  bout.act("hero", "recover");
  // Its own Recovery and the one after Segment 12 stop at 20 of each, and then 5 points of each Drain fade.
  expect(bout.state("hero").pools).toMatchObject({ stun: 25, end: 30 });
});

test("a step back restores aided STUN that had faded", () => {
  const bout = new TestFight({ hero: { stun: 52, lastingEffects: [adjusted("stun", 12)] } });
  bout.next(2);
  expect([bout.state("hero").pools.stun, bout.back().state("hero").pools.stun]).toEqual([47, 52]);
});

test.each([
  ["a Drain", -12, 20],
  ["an Aid", 12, 40],
])("undoing %s that has partly faded takes back only the rest, before or after a step back", (_name, points, stun) => {
  const bout = new TestFight({ hero: { stun, rec: 0 } });
  const hero = bout.figures.get("hero");
  bout.next();
  const change = { ...NO_CHANGE, stun: -points, overfills: true, lastingEffects: [adjusted("stun", points)] };
  const { state, receipt } = applyChange(hero.state, change, "card");
  hero.state = state;
  bout.next();
  hero.state = undoChange(hero.state, receipt);
  expect([hero.state.pools.stun, bout.back().state("hero").pools.stun]).toEqual([stun, stun]);
});

test("a Recovery switches off a Constant attack that costs END", () => {
  const kept = { kind: "sustaining", id: "k", name: "Hold", item: "k", dice: grip.dice, grips: true };
  const lastingEffects = [
    { ...kept, spreadDcs: 0, end: 3, points: 30, at: 0 },
    { ...holding, remote: true },
  ];
  const bout = new TestFight({ hero: { end: 10, lastingEffects }, other: { dex: 5 } });
  bout.next();
  bout.act("hero", "recover");
  expect(bout.state("hero")).toMatchObject({ lastingEffects: [], pools: { end: 18 } });
});

test.each([
  ["9-13", [9, 10, 11, 12, 13]],
  ["3 – 5, Hands", [3, 4, 5, 6]],
  ["vitals", [13]],
  ["", []],
  ["tail", null],
  ["20-30", null],
])("armor that covers %j", (text, rolls) => {
  expect(readCoverage(text)).toEqual(rolls);
});

test("a throw's distance is rounded down only at the end, and a Martial Throw's extras never lift", () => {
  const thrown = (given) =>
    planThrow({ str: 18, kg: 100, away: true, dcs: 0, immobile: false, velocity: 0, ...given }, presetRuleset("house"));
  expect([
    thrown({}).inches,
    thrown({ kg: 80 }).inches,
    thrown({ dcs: 1, immobile: true, velocity: 5 }).inches,
  ]).toEqual([3, 3, 11]);
  expect(thrown({ kg: 400, dcs: 9, immobile: true }).lifts).toBe(false);
});
