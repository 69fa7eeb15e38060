import { expect, test } from "vitest";
import { inBatches } from "../../src/rules/record/batches";
import { netStatuses } from "../../src/rules/record/ledger";
import { NO_CHANGE } from "../../src/rules/state/figure";

test("a figure's parts share a write, up to one that moves it or changes its lasting effects", () => {
  const changes = [
    ["a"],
    ["b"],
    ["a", { displacement: {} }],
    ["b", { lastingEffects: [{}] }],
    ["a"],
    ["a", { ends: ["grip"] }],
    ["a"],
  ];
  const parts: any = changes.map(([token, change]: any, part) => ({
    part,
    figure: { token },
    change: { ...NO_CHANGE, ...change },
  }));
  expect(inBatches(parts).map((batch) => batch.map(({ part }) => part))).toEqual([[0, 2], [4, 5], [6], [1, 3]]);
});

test("of several steps, the last to switch a status decides it", () => {
  const steps = [
    { on: ["stunned", "held"], off: ["knockedOut"] },
    { on: ["knockedOut"], off: ["held"] },
  ];
  expect(netStatuses(steps.map((statuses) => ({ statuses })))).toEqual({
    on: ["stunned", "knockedOut"],
    off: ["held"],
  });
});
