import { expect, test } from "vitest";
import { withEffects } from "../../src/rules/character/active-effects";
import { characteristicsOf } from "../../src/rules/character/current";
import { DEFAULT_CHARACTER } from "../../src/rules/character/stored";
import { effectRows } from "../../src/views/sheets/effects";
import { notingPlay } from "../../src/views/sheets/in-play";
import { figure } from "./figure";
import { t } from "./translate";

/** From "characteristics.str add 10". */
function change(text: string) {
  const [path, type, ...value] = text.split(" ");
  return { key: `system.${path}`, type, value: value.join(" ") };
}

function affected(texts: string[], prepared: unknown = NaN, source = DEFAULT_CHARACTER) {
  const changes = texts.map(change);
  const { stored, report } = withEffects(source, changes, () => prepared);
  const effect = { id: "", uuid: "", name: "", img: "", item: null, disabled: false, suppressed: false, statuses: [] };
  const [row] = effectRows(t, [{ ...effect, changes }], report);
  return { stored, values: characteristicsOf({ ...figure(), stored }), said: [...row.changes, ...row.problems] };
}

test.each([
  [["characteristics.stun add 10"], { stun: 30 }, ["Full STUN +10"]],
  [["stun.max add +10"], { stun: 30 }, ["Full STUN +10"]],
  [["end.max multiply 2", "characteristics.end add 5"], { end: 50 }, ["Full END × 2", "Full END +5"]],
  [["characteristics.pd add 5", "characteristics.str add 10"], { pd: 9, stun: 25 }, ["PD +5", "STR +10"]],
  [["characteristics.dcv add 2", "characteristics.dex add 8"], { dcv: 8, ocv: 6 }, ["DCV +2", "DEX +8"]],
  [["characteristics.ocv override 0"], { ocv: 0 }, ["OCV: 0"]],
  [
    ["characteristics.spd upgrade 4", "characteristics.rec downgrade 9"],
    { spd: 4, rec: 4 },
    ["SPD at least 4", "REC at most 9"],
  ],
  [["characteristics.str multiply 1.25"], { str: 13 }, ["STR × 1.25"]],
  [["characteristics.str add −3", "characteristics.str subtract 2"], { str: 5 }, ["STR −3", "STR −2"]],
  [["characteristics.spd add 40"], { spd: 12 }, ["SPD +40", "SPD stops at 12."]],
  [["body.max override -4"], { body: 1 }, ["Full BODY: -4", "Full BODY stops at 1."]],
  [
    ["characteristics.con add lots", "characteristics.con add 2"],
    { con: 12 },
    ["CON +2", "Not applied: CON cannot be changed by “lots”."],
  ],
  [["characteristics.con override "], { con: 10 }, ["Not applied: CON cannot be changed by “”."]],
  [["characteristics.luck add 1"], { str: 10 }, ["Not applied: an effect cannot change system.characteristics.luck."]],
])("%j", (changes, values, said) => {
  expect(affected(changes)).toMatchObject({ values, said });
});

test("edition 6 changes its own CVs, and its figured values start from theirs", () => {
  const source = { ...DEFAULT_CHARACTER, edition: 6 };
  const { stored, values } = affected(["characteristics.dcv add 2", "characteristics.con add 20"], NaN, source);
  expect(values).toMatchObject({ dcv: 5, stun: 20 });
  expect(stored.cvBonuses).toBeUndefined();
});

test("current values stay as stored, and the row names the key for the maximum", () => {
  const { stored, said } = affected(["stun.value add 10"], 30);
  expect(stored).toEqual(DEFAULT_CHARACTER);
  expect(said).toEqual(["Not applied: an effect cannot change current STUN. For its maximum, use system.stun.max."]);
});

test("ticks, words and details change too", () => {
  const { stored, said } = affected(["unstunnable override True", "tier override Mook", "running multiply 2"]);
  expect(stored).toMatchObject({ unstunnable: true, tier: "mook", running: 24 });
  expect(said).toEqual(["Cannot be Stunned: On", "Tier: Mook", "Running, metres × 2"]);
  expect(affected(["tier override god"]).stored.tier).toBe("super");
});

test("a formula counts where Foundry has worked it out from a stored number", () => {
  const formula = "add @characteristics.con";
  expect(affected([`characteristics.str ${formula}`], 20)).toMatchObject({
    values: { str: 20 },
    said: ["STR + @characteristics.con"],
  });
  const refused = [expect.stringContaining("Not applied")];
  expect(affected([`characteristics.str ${formula}`], NaN)).toMatchObject({ values: { str: 10 }, said: refused });
  expect(affected([`characteristics.pd ${formula}`], 10)).toMatchObject({ values: { pd: 2 }, said: refused });
});

test("a field says what it is in play only where that differs", () => {
  const { stored } = affected(["characteristics.str add 10", "inanimate add 1"]);
  const noted = notingPlay(t, DEFAULT_CHARACTER, { ...figure(), stored });
  const paths = ["characteristics.str", "characteristics.pd", "characteristics.ed", "inanimate"];
  const notes = paths.map((path) => noted({ type: "number", name: `system.${path}`, label: "" }).inPlay);
  expect(notes).toEqual(["20 in play", "4 in play", undefined, "On in play"]);
});
