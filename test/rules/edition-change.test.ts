import { expect, test } from "vitest";
import { figureCharacteristics } from "../../src/rules/character/characteristics";
import { blanksToFill, cvChanges } from "../../src/rules/character/edition-change";
import { DEFAULT_CHARACTER } from "../../src/rules/character/stored";

const built = (edition: number, stats: object) => ({
  edition,
  characteristics: { ...DEFAULT_CHARACTER.characteristics, ...stats },
});
const STATS = { str: 30, dex: 23, con: 20, ego: 14, body: 12, pd: 9 };

test("a move to 6th edition keeps every figured number, the CVs included", () => {
  const build = built(5, STATS);
  const filled = blanksToFill(build, 6);
  expect(filled).toEqual({ ed: 4, spd: 3, rec: 10, end: 40, stun: 37, ocv: 8, dcv: 8, omcv: 5, dmcv: 5 });
  expect(figureCharacteristics(6, { ...build.characteristics, ...filled })).toEqual(
    figureCharacteristics(5, build.characteristics),
  );
  expect(cvChanges(build, 6)).toEqual([]);
});

test("a move to 5th edition keeps the starting values, and names the CVs that it must figure", () => {
  const build = built(6, { ...STATS, ocv: 10, dcv: 8, omcv: 5 });
  expect(blanksToFill(build, 5)).toEqual({ ed: 2, spd: 2, rec: 4, end: 20, stun: 20 });
  expect(cvChanges(build, 5)).toEqual([
    { key: "ocv", from: 10, to: 8 },
    { key: "dmcv", from: 3, to: 5 },
  ]);
});

test("a CV that was typed in 6th edition is not overwritten on the way back, and is named", () => {
  const build = built(5, { ...STATS, ocv: 10 });
  expect(blanksToFill(build, 6)).not.toHaveProperty("ocv");
  expect(cvChanges(build, 6)).toEqual([{ key: "ocv", from: 8, to: 10 }]);
});

test("a new character keeps its blanks", () => {
  expect([blanksToFill(built(5, {}), 6), blanksToFill(built(6, {}), 5)]).toEqual([{}, {}]);
});
