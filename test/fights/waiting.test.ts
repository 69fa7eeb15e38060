import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { PROMPT_MS, Waiting } from "../../src/foundry/referee/waiting";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Two requests, and a referee who names those in `inHand` whenever it is prompted about one of them. */
function ask(...inHand: string[]) {
  const waiting = new Waiting<string>((request) => inHand.includes(request) && waiting.heardOf(inHand));
  const answers = {};
  for (const request of ["first", "second"]) void waiting.for(request).then((answer) => (answers[request] = answer));
  return { waiting, inHand, answers };
}

test("an asker waits for as long as the referee has its request in hand, and then stops prompting", async () => {
  const { waiting, answers } = ask("first", "second");
  await vi.advanceTimersByTimeAsync(600_000);
  expect(answers).toEqual({});
  waiting.answer("first", "done");
  waiting.answer("second", "refused");
  await vi.advanceTimersByTimeAsync(0);
  expect(answers).toEqual({ first: "done", second: "refused" });
  expect(vi.getTimerCount()).toBe(0);
});

test("a request that was lost is given up after twenty seconds, however busy the referee is with others", async () => {
  const { answers } = ask("first");
  await vi.advanceTimersByTimeAsync(19_999);
  expect(answers).toEqual({});
  await vi.advanceTimersByTimeAsync(1);
  expect(answers).toEqual({ second: "silence" });
});

test("a referee who leaves is given up twenty seconds after its last word, and a late answer changes nothing", async () => {
  const { waiting, inHand, answers } = ask("first", "second");
  await vi.advanceTimersByTimeAsync(10 * PROMPT_MS);
  inHand.length = 0;
  await vi.advanceTimersByTimeAsync(19_999);
  expect(answers).toEqual({});
  await vi.advanceTimersByTimeAsync(1);
  waiting.answer("first", "done");
  expect(answers).toEqual({ first: "silence", second: "silence" });
  expect(vi.getTimerCount()).toBe(0);
});
