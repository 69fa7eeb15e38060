import { expect, test } from "vitest";
import { Game, HIT, threes } from "../driver";
import { imported, power } from "../import/hdc";
import { played } from "../import/standing";
import { boughtLines, withRows } from "../import/stat-blocks/read";
import { givePower } from "./outfit";

/** The Brick's punch does 12 BODY, and each knockback die shows a 2. */
async function punched(game: Game) {
  await game.place("Bank Clerk", 4, 5);
  await game.place("Brick", 5, 5);
  const dialog = await game.gm.attack("Brick", "Punch", "Bank Clerk");
  return dialog.roll(HIT, threes(12), [2, 2, 2]);
}

test.each([
  [true, "Knockback 6″"],
  [false, "Knockback 8″"],
])("Clinging takes a further die off knockback while it is on (%s)", async (active, knockback) => {
  const game = new Game();
  givePower(game, "Bank Clerk", "Sticky Feet", { kind: "clinging", active });
  (await punched(game)).shows(knockback);
});

test("Clinging is no help in the air", async () => {
  const game = new Game();
  givePower(game, "Bank Clerk", "Sticky Feet", { kind: "clinging", active: true });
  game.give("Bank Clerk", { name: "Wings", type: "movement", system: { mode: "flight", active: true } });
  (await punched(game)).shows("Knockback 10″");
});

test("Clinging is read from a Hero Designer file", () => {
  const file = imported({ POWERS: [power("CLINGING", { BASECOST: 10, LEVELS: 5 })] });
  expect(played(file)).toMatchObject({ kind: "clinging", values: { levels: 5 }, activePoints: 12, end: 0 });
  expect(file.report.at(-1)).toMatchObject({ verdict: "automated" });
});

// The owner of these rows has STR 20.
test.each([
  ["Clinging", 0, 10],
  ["Clinging (normal STR)", 0, 10],
  ["Clinging, +9 STR", 9, 13],
  ["Clinging (35 STR)", 15, 15],
])("a stat block's %s has %i more STR, for %i points", (row, levels, activePoints) => {
  const block = withRows([row]);
  expect(played(block, "Clinging")).toMatchObject({ kind: "clinging", values: { levels }, activePoints });
  expect(boughtLines(block).flatMap(({ remarks }) => remarks)).toEqual([]);
});
