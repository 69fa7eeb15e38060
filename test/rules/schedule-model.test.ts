import assert from "node:assert/strict";
import fc from "fast-check";
import { expect, test } from "vitest";
import { clockOf } from "../../src/rules/clock/fight";
import { hasPhase } from "../../src/rules/core/speed-chart";
import { TestFight } from "./fight";

const WEIGHTS = { next: 8, back: 3, hold: 2, actNext: 1, interrupt: 1, abort: 1, join: 1, leave: 1, spd: 1, split: 2 };
const anyMove = fc.record({
  kind: fc.constantFrom(...Object.entries(WEIGHTS).flatMap(([kind, weight]) => Array(weight).fill(kind))),
  who: fc.nat(5),
  spd: fc.integer({ min: 0, max: 12 }),
  dex: fc.integer({ min: 14, max: 17 }),
});

/** The ticks of the Phases that each figure has had: at a stop, spent by an Abort, or given up for a held action. */
type Books = Record<string, number[]>;

/** What a step back does not take back: when a figure joined, and each SPD that it has had since. */
interface Career {
  speeds: { tick: number; spd: number }[];
  /** The first Phase since the latest of those. None may be missed after it. */
  steadyFrom: number;
}

const idsOf = (stops) => stops.flatMap((stop) => stop?.ids ?? []);

/** Plays moves on a fight, and keeps its own books from nothing but the chart and what the tracker shows. */
class Model {
  bout = new TestFight({});
  had: Books = {};
  careers = new Map<string, Career>();
  trail: { had: Books; clock: any }[] = [];

  constructor(
    edition: number,
    private readonly seen: Record<string, number>,
  ) {
    this.bout.ruleset.edition = edition;
    this.add("a", { spd: 6, dex: 16 });
    for (const id of ["b", "c", "d"]) this.add(id, { spd: 3, dex: 15, templateName: "k" });
    this.next();
  }

  get tick() {
    return this.bout.fight.clock.tick;
  }

  get clock() {
    return clockOf(this.bout.encounter);
  }

  add(id: string, figure) {
    this.bout.join(id, figure);
    this.careers.set(id, { speeds: [{ tick: this.tick, spd: figure.spd }], steadyFrom: Infinity });
  }

  book(id: string, tick: number) {
    const had = this.had[id] ?? [];
    assert(Math.max(...had) < tick, `${id} acts twice in ${tick}`);
    this.had = { ...this.had, [id]: [...had, tick] };
  }

  phase(id: string, tick: number) {
    const career = this.careers.get(id);
    const [first, second, third] = career.speeds;
    assert(tick >= first.tick, `${id} acts in ${tick}, before it joined`);
    const inForce = second && !third && tick !== second.tick ? [tick < second.tick ? first : second] : career.speeds;
    assert(
      inForce.some(({ spd }) => hasPhase(spd, tick)),
      `${id} has no Phase in ${tick}`,
    );
    this.book(id, tick);
    if (career.speeds.every((each) => each.tick < tick)) career.steadyFrom = Math.min(career.steadyFrom, tick);
  }

  heldAction(id: string) {
    if (!hasPhase(this.bout.figures.get(id).spd, this.tick) || this.had[id].some((tick) => tick >= this.tick)) return;
    this.book(id, this.tick);
    this.seen.earlyHolds++;
  }

  /** Takes a step, if the rules allow it, and books the stop that it comes to. */
  step(take: () => unknown, after = () => {}) {
    const { step, clock: stored } = this.bout.fight;
    const before = { had: this.had, clock: stored };
    const waiting = idsOf(this.clock.queue);
    take();
    if (this.bout.fight.step === step) return;
    after();
    if (!this.bout.fight.history.at(-1).advanced) return;
    this.trail.push(before);
    const { up } = this.bout.fight.clock;
    for (const id of up?.ids ?? []) {
      if (up.kind === "held") this.heldAction(id);
      else if (!waiting.includes(id)) this.phase(id, this.tick);
    }
  }

  next() {
    this.step(() => this.bout.next());
  }

  hold() {
    const [id] = this.clock.up?.ids ?? [];
    if (id) this.step(() => this.bout.hold(id));
  }

  useHold(kind: string, face: number) {
    const holder = this.clock.combatants.find(({ id, hold }) => hold && this.bout.figures.has(id))?.id;
    if (!holder) return;
    this.step(
      () => this.bout.act(holder, kind, { faces: [face, face, 3] }),
      () => assert.equal(this.bout.combatantState(holder).hold, null),
    );
  }

  actNext() {
    this.useHold("actNext", 1);
  }

  interrupt(_id: string, { who }) {
    this.useHold("interrupt", who + 1);
  }

  abort(id: string) {
    const inHand = this.bout.combatantState(id).hold
      ? "held"
      : this.clock.queue.find(({ ids }) => ids.includes(id))?.kind;
    this.step(
      () => this.bout.act(id, "abortToDodge"),
      () => {
        if (inHand === "held") this.heldAction(id);
        else if (!inHand) this.phase(id, this.bout.combatantState(id).used);
      },
    );
  }

  back() {
    if (this.trail.length < 2) return;
    const { had, clock } = this.trail.pop();
    this.had = had;
    this.bout.back();
    const unchanged = clock.combatants.filter(({ id }) => this.careers.get(id).speeds.length === 1);
    const now = this.bout.fight.clock;
    assert.deepEqual(
      { ...now, combatants: unchanged.map(({ id }) => now.combatants.find((each) => each.id === id)) },
      { ...clock, combatants: unchanged },
    );
    for (const { speeds } of this.careers.values()) {
      if (speeds[0].tick > this.tick) this.seen.backPastJoining++;
      if (speeds[1]?.tick > this.tick) this.seen.backPastSpeedChange++;
    }
  }

  join(_id: string, { who, spd, dex }) {
    this.add(`n${this.careers.size}`, { spd, dex, templateName: who % 2 ? "k" : null });
  }

  leave(id: string) {
    if (this.bout.figures.size > 1) this.bout.figures.delete(id);
  }

  spd(id: string, { spd }) {
    const career = this.careers.get(id);
    this.bout.figures.get(id).spd = spd;
    Object.assign(career, { speeds: [...career.speeds, { tick: this.tick, spd }], steadyFrom: Infinity });
  }

  /** Splits a figure off, or puts it back. Everyone who was up or waiting still is. */
  split(id: string) {
    const { up, queue } = this.clock;
    const { arrangement } = this.bout.figures.get(id);
    arrangement.split = !arrangement.split;
    const stops = [this.clock.up, ...this.clock.queue];
    assert.deepEqual(idsOf(stops).toSorted(), idsOf([up, ...queue]).toSorted());
    if (!arrangement.split || !up?.ids.includes(id) || up.ids.length < 2) return;
    assert.deepEqual(stops.find(({ ids }) => ids.includes(id)).ids, [id]);
    this.seen.splitsDuringStop++;
  }

  checkNoneLost() {
    for (const [id, { spd }] of this.bout.figures) {
      const { speeds, steadyFrom } = this.careers.get(id);
      const had = this.had[id] ?? [];
      // A change of SPD, or joining, may hold a figure back for two Turns at most.
      const latest = Math.max(...speeds.map(({ tick }) => tick), ...had) + 24;
      for (let due = had.includes(steadyFrom) ? steadyFrom : latest; due < this.tick; due++)
        assert(!hasPhase(spd, due) || had.includes(due), `${id} lost its Phase in ${due}`);
    }
  }
}

test("no run of steps, steps back, holds, Aborts, splits and changes of roster or SPD loses a Phase or doubles one", () => {
  const seen = { earlyHolds: 0, splitsDuringStop: 0, backPastJoining: 0, backPastSpeedChange: 0 };
  const runs = fc.array(anyMove, { minLength: 30, maxLength: 50 });
  fc.assert(
    fc.property(runs, fc.constantFrom(5, 6), (moves, edition) => {
      const model = new Model(edition, seen);
      for (const move of moves) {
        const ids = [...model.bout.figures.keys()];
        model[move.kind](ids[move.who % ids.length], move);
        model.checkNoneLost();
      }
    }),
    { seed: 12, numRuns: 150, endOnFailure: true },
  );
  for (const [kind, count] of Object.entries(seen)) expect(count, kind).toBeGreaterThan(10);
});
