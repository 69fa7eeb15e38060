import { expect, test } from "vitest";
import { inBatches } from "../../src/rules/record/batches";
import { netStatuses } from "../../src/rules/record/ledger";
import { NO_CHANGE } from "../../src/rules/state/figure";

test("a figure's parts share a write, up to one that moves it or changes its lasting effects", () => {
  const changes = [{}, { displacement: {} }, {}, { ends: ["grip"] }, { lastingEffects: [{}] }, {}];
  const parts: any = changes.map((change, part) => ({ part, change: { ...NO_CHANGE, ...change } }));
  expect(inBatches(parts).map((batch) => batch.map(({ part }) => part))).toEqual([[0, 1], [2, 3], [4], [5]]);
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
