import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { answer } from "../../tools/adjudicate/answer";

const folder = path.join(import.meta.dirname, "cases");

describe.each(readdirSync(folder))("%s", (file) => {
  const cases = JSON.parse(readFileSync(path.join(folder, file), "utf8"));
  test.each(cases)("$name", (each) => {
    expect(answer(each)).toMatchObject(each.expect);
  });
});

describe("a case that cannot be read", () => {
  const given = { attack: { kind: "killing", dice: "2d6" }, targets: [{ stun: 20 }] };
  test.each([
    [null, "Expected Object"],
    [{ rule: "constructor", given: {} }, "unknown rule"],
    [{ rule: "damage", given: { kind: "blast", dice: "lots" } }, 'dice: "lots" is not a number of dice'],
    [{ rule: "damage", given: { kind: "blast", dice: "3d6", faces: [1, 2] } }, "3 faces are needed"],
    [{ rule: "damage", given: { kind: "blast", dice: "1d6", faces: [7] } }, "faces.0"],
    [{ rule: "attack", given }, "to-hit roll"],
    [{ rule: "attack", given: { ...given, faces: { toHit: [3], damage: [1, 1] } } }, "STUN multiplier"],
  ])("%j names the cause", (each, cause) => {
    expect(answer(each)).toEqual({ error: expect.stringContaining(cause) });
  });
});

test("the command prints one JSON array and nothing else", () => {
  const file = path.join(mkdtempSync(path.join(tmpdir(), "cases-")), "cases.json");
  writeFileSync(file, `\uFEFF${JSON.stringify([{ rule: "push", given: { points: [5], faces: [1] } }, 7])}`);
  const { stdout, status } = spawnSync(process.execPath, ["tools/run.mjs", "adjudicate", file], { encoding: "utf8" });
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual([{ riskDice: 1, extraEnd: 5, loss: "momentary" }, { error: expect.any(String) }]);
});
