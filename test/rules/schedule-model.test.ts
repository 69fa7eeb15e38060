import fc from "fast-check";
import { expect, test } from "vitest";
import { hasPhase } from "../../src/rules/core/speed-chart";
import { TestFight } from "./fight";

const KINDS = [
  ...Array(8).fill("next"),
  "back",
  "back",
  "hold",
  "actNext",
  "interrupt",
  "abort",
  "join",
  "leave",
  "spd",
];
const anyStep = fc.record({
  kind: fc.constantFrom(...KINDS),
  who: fc.nat(5),
  spd: fc.integer({ min: 0, max: 12 }),
  dex: fc.integer({ min: 14, max: 17 }),
});

/**
 * Keeps its own books, from nothing but the chart and what the tracker shows: each Phase had (at a stop, or spent by an
 * Abort), and the tick since which a figure has been in the fight at one SPD.
 */
class Books {
  had = new Map<string, number[]>();
  steadyAfter = new Map<string, number>();

  copy() {
    return Object.assign(new Books(), structuredClone({ ...this }));
  }

  phase(id: string, tick: number, spd: number) {
    const had = this.had.get(id) ?? [];
    expect(
      had.every((earlier) => earlier < tick),
      `${id} acts twice in ${tick}`,
    ).toBe(true);
    expect(hasPhase(spd, tick), `${id} has no Phase in ${tick}`).toBe(true);
    this.had.set(id, [...had, tick]);
    if (!this.steadyAfter.has(id)) this.steadyAfter.set(id, tick);
  }
}

function play(steps, edition) {
  const bout = new TestFight({
    a: { spd: 6, dex: 16 },
    b: { spd: 3, dex: 15, templateName: "k" },
    c: { spd: 3, dex: 15, templateName: "k" },
  });
  bout.ruleset.edition = edition;
  let books = new Books();
  const trail: { books: Books; clock: string }[] = [];
  /** When each figure last joined or changed SPD; a rewind does not take that back. */
  const disturbed = new Map<string, number>();
  const tick = () => bout.fight.clock.tick;
  const clock = () =>
    JSON.stringify({
      ...bout.fight.clock,
      combatants: bout.fight.clock.combatants.toSorted((x, y) => x.id.localeCompare(y.id)),
    });
  const disturb = (id: string) => {
    disturbed.set(id, Math.max(tick(), disturbed.get(id) ?? 0));
    for (const each of [books, ...trail.map((entry) => entry.books)]) each.steadyAfter.delete(id);
  };

  function forward(move: () => unknown, after = () => {}) {
    const before = { books: books.copy(), clock: clock() };
    const { step, clock: was } = bout.fight;
    move();
    if (bout.fight.step === step) return;
    after();
    if (!bout.fight.history.at(-1).advanced) return;
    trail.push(before);
    const { up } = bout.fight.clock;
    const resumed = was.queue.some((stop) => stop.kind === "phase" && stop.ids.some((id) => up?.ids.includes(id)));
    for (const id of up?.ids ?? []) {
      if (up.kind === "phase" && !resumed) books.phase(id, tick(), bout.figures.get(id).spd);
    }
  }

  let joined = 0;
  forward(() => bout.next());
  for (const { kind, who, spd, dex } of steps) {
    const ids = [...bout.figures.keys()];
    const id = ids[who % ids.length];
    if (kind === "next") forward(() => bout.next());
    else if (kind === "hold")
      forward(() => bout.fight.clock.up?.ids.some((each) => bout.figures.has(each) && bout.hold(each)));
    else if (kind === "actNext" || kind === "interrupt") {
      const holder = ids.find((each) => bout.combatantState(each).hold) ?? id;
      const held = bout.combatantState(holder).hold !== null;
      forward(
        () => bout.act(holder, kind, { faces: [who + 1, who + 1, 3] }),
        () => expect([held, bout.combatantState(holder).hold]).toEqual([true, null]),
      );
    } else if (kind === "abort") {
      // A Phase that is held or waiting is already in the books.
      const held =
        bout.combatantState(id).hold !== null || bout.fight.clock.queue.some((stop) => stop.ids.includes(id));
      forward(
        () => bout.act(id, "abortToDodge"),
        () => held || books.phase(id, bout.combatantState(id).used, bout.figures.get(id).spd),
      );
    } else if (kind === "back" && trail.length > 1) {
      const earlier = trail.pop();
      bout.back();
      books = earlier.books;
      expect(clock(), "a step back restores the clock").toBe(earlier.clock);
    } else if (kind === "join") bout.join(`n${joined++}`, { spd, dex, templateName: who % 2 ? "k" : null });
    else if (kind === "leave" && ids.length > 1) bout.figures.delete(id);
    else if (kind === "spd") {
      bout.figures.get(id).spd = spd;
      disturb(id);
    }

    for (const [each, figure] of bout.figures) {
      // A change of SPD, or joining, may hold a figure back for two Turns at most.
      if (!disturbed.has(each)) disturbed.set(each, tick());
      const from = Math.min(
        books.steadyAfter.get(each) ?? Infinity,
        Math.max(disturbed.get(each), ...(books.had.get(each) ?? [])) + 24,
      );
      for (let due = from; due < tick(); due++) {
        if (hasPhase(figure.spd, due)) expect(books.had.get(each), `${each} lost its Phase in ${due}`).toContain(due);
      }
    }
  }
  return steps.length;
}

test("no run of next, back, hold, abort, join, leave and SPD changes loses a Phase or doubles one", () => {
  let played = 0;
  const runs = fc.array(anyStep, { minLength: 40, maxLength: 70 });
  fc.assert(
    fc.property(runs, fc.constantFrom(5, 6), (steps, edition) => void (played += play(steps, edition))),
    { seed: 12, numRuns: 200 },
  );
  expect(played).toBeGreaterThan(8000);
});
