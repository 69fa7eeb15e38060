import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MOST_TEXT_BYTES } from "../../../src/import/failure";
import { importText } from "../../../src/import/text/character";
import type { Pasted } from "../../../src/import/text/result";
import { answer } from "../../../tools/adjudicate/answer";
import { say } from "../../../tools/texts";
import { attacksOf, boughtLines, FOLDER, pasted, SAMPLES, withRows } from "./read";

const statsOf = ({ printed: { own } }: Pasted) =>
  ["str", "dex", "con", "body", "pd", "spd", "end", "stun"].map((key) => own[key]).join(" ");

/** The name, the edition, STR DEX CON BODY PD SPD END STUN, and the attacks. */
const EXPECTED: Record<string, [string, number, string, string[]]> = {
  "forum-post": [
    "Slag Harrow",
    5,
    "40 18 28 15 20 4 56 50",
    ["9d6 45 4", "1½d6 37 4", "3d6 30 3", "3d6 9 1", "½d6 10 1"],
  ],
  "markdown-table": [
    "Vesper Moth",
    6,
    "10 23 18 10 6 5 50 32",
    ["6d6 60 6", "11d6 60 6", "4d6 60 6", "4d6 60 6", "1d6 15 1", "1d6 15 1"],
  ],
  "glued-cells": ["Rook", 6, "18 18 20 12 8 4 40 30", ["2d6 30 0", "4d6 20 2"]],
  "html-table": ["Iron & Ash", 5, "25 20 20 10 10 4 40 33", ["2½d6 40 4"]],
  "column-after-column": ["Mister Tuesday", 5, "15 20 18 12 8 4 36 30", ["10d6 50 5", "5d6 50 5"]],
  "short-form": ["Dock Thug", 5, "15 11 13 12 5 2 26 27", ["1d6+1 20 0", "2d6 10 1", "½d6 10 1"]],
  "full-sheet": [
    "Halcyon Jack",
    6,
    "15 18 20 12 8 5 50 40",
    ["8d6 40 4", "6d6 52 2", "4d6 40 0", "1d6 26 3", "1d6 10 1"],
  ],
  "two-columns": ["GRAVEL GERTIE", 5, "45 14 25 15 20 4 50 51", ["10d6 50 5", "6d6 45 4", "3d6 15 1", "3d6 45 0"]],
  "name-below": [
    "COPPER CAVALIER",
    5,
    "15 20 20 12 8 4 40 30",
    ["8d6 40 4", "2d6 30 3", "4d6 40 4", "8d6 40 4", "1½d6 34 3", "5d6 25 2", "9d6 27 3"],
  ],
  "mail-with-costs-first": ["The Wren", 5, "10 25 18 10 6 6 36 24", ["10d6 50 10", "4d6 40 4"]],
  "no-line-breaks": ["Night Porter", 6, "20 18 20 12 10 4 40 40", ["10d6 50 5", "5d6 50 5", "2½d6 50 5", "5d6 25 2"]],
  "ruled-columns": ["Dowager Frost", 5, "10 20 23 12 6 5 70 35", ["10d6 50 5", "2½d6 50 5", "5d6 50 5", "4d6 40 4"]],
  prose: ["Mawkin", 5, "25 20 20 14 12 4 40 40", ["1½d6 25 2", "7d6 35 3", "3d6 30 3", "4d6 40 4"]],
  "old-html": ["The Late Mr. Ossuary", 5, "13 21 18 10 6 5 46 30", ["5d6 50 5", "4d6 40 4", "10d6 50 5", "1½d6 37 4"]],
  "costs-after-cells": [
    "Penny Dreadnought",
    6,
    "10 23 15 9 5 6 50 30",
    ["10d6 50 5", "4d6 50 2", "1½d6 31 3", "9d6 45 4"],
  ],
  "glued-on-one-line": ["Stovepipe Golem", 6, "30 13 25 20 14 3 45 50", ["8d6 40 4", "2½d6 40 4", "6d6 45 0"]],
  "modifier-a-row": [
    "Claypit Jack",
    5,
    "40 14 25 14 15 4 50 48",
    ["6d6 45 4", "6d6 60 6", "3d6 30 3", "6d6 18 2", "4d6 35 0"],
  ],
  "paper-sheet": ["Tallyman", 5, "15 20 20 10 6 5 40 28", ["9d6 45 4", "2d6 30 3"]],
};

const SAVED_AS: Record<string, (text: string) => string> = {
  "Windows line ends": (text) => text.replaceAll("\n", "\r\n"),
  "old Mac line ends": (text) => text.replaceAll("\n", "\r"),
  capitals: (text) => text.toUpperCase().replace(/&\w+;/g, (entity) => entity.toLowerCase()),
  "small letters": (text) => text.toLowerCase(),
  "spaces for tabs": (text) => text.replaceAll("\t", " "),
  "non-breaking spaces": (text) => text.replaceAll(" ", "\u00a0"),
  "a blank line after each": (text) => text.replaceAll("\n", "\n\n"),
  "a word processor's marks": (text) => text.replace(/(?<=[\d(])-/g, "–").replace(/(?<=\d)"/g, "”"),
  "a mail's quoting": (text) => text.replace(/^/gm, "> "),
};

const numbersOf = (read: Pasted) => [
  read.name.toLowerCase(),
  read.system.edition,
  read.printed.own,
  attacksOf(read),
  read.items.map(({ type }) => type),
];

describe.each(Object.entries(SAMPLES))("%s", (sample, text) => {
  test("gives its character, with nothing to ask", () => {
    const read = pasted(text);
    expect([read.name, read.system.edition, statsOf(read), attacksOf(read)]).toEqual(EXPECTED[sample]);
    expect(read.questions).toEqual([]);
  });

  test.each(Object.entries(SAVED_AS))("is the same with %s", (_, save) => {
    expect(numbersOf(pasted(save(text)))).toEqual(numbersOf(pasted(text)));
  });
});

test("adjudicate reads a .txt file, and gives the character's own characteristics", () => {
  const result = answer({ rule: "import", given: { file: `${FOLDER}/full-sheet.txt` } });
  expect(result).toMatchObject({ name: "Halcyon Jack", edition: 6, characteristics: { str: 15, pd: 8 } });
  expect((result as any).powers).toContainEqual(
    expect.objectContaining({ name: "Gust", dice: "6d6", activePoints: 52, end: 2 }),
  );
});

test("a roll with a space before its dash is no value", () => {
  const text = "Test\nSTR 12 - 10 15 5\nDEX 12 - 10 17 14\nCON 12 - 10 15 5\nINT 12 - 10 13 3\nOMCV 3 4 3";
  expect(pasted(text).printed.own).toMatchObject({ str: 15, dex: 17, omcv: 4 });
});

describe("what is left open", () => {
  const TWO_COLUMNS = "Nobody\nSTR 15 20\nDEX 14 18\nCON 13 15\nINT 10 12\nEGO 10 11\nPRE 12 15\nRifle 2d6 RKA";

  test("is asked, and named in the report until it is answered", () => {
    const guessed = pasted(TWO_COLUMNS);
    expect(guessed.questions.map(({ key, answered }) => [key, answered])).toEqual([
      ["column", false],
      ["edition", false],
    ]);
    expect(guessed.report[0]).toMatchObject({ verdict: "guessed" });
    expect(guessed.report[0].remarks.join(" ")).toMatch(/More than one column.*STR 15.*does not show its edition/);

    const answered = pasted(TWO_COLUMNS, { answers: { column: guessed.questions[0].options[1].value, edition: "6" } });
    expect(answered.system).toMatchObject({ edition: 6, characteristics: { str: 20, dex: 18 } });
    expect(answered.report[0].remarks.join(" ")).not.toMatch(/column|edition/);
  });

  test("a missing characteristic is named with the value that it gets", () => {
    expect(pasted(TWO_COLUMNS).lines[1].remarks.join(" ")).toContain("BODY 10, PD 3");
  });

  test("resistant defense that only the table prints is flagged", () => {
    const text = SAMPLES["name-below"].replace("(0 rPD)", "(5 rPD)").replace(/^.*Force Field \(.*$/m, "");
    expect(pasted(text).report[0].remarks.join(" ")).toContain("“5 rPD”");
  });
});

describe("corrections", () => {
  const text = SAMPLES["short-form"];
  const idOf = (start: string) => pasted(text).lines.find((line) => line.text.startsWith(start))!.id;

  test("change the name, a characteristic and a power, and a blank one drops its line", () => {
    const corrections = {
      [idOf("Dock Thug")]: "Stevedore",
      [idOf("STR")]: "STR 25, DEX 11",
      [idOf("brass")]: "Sap: HA +4d6",
      [idOf("switchblade")]: "",
    };
    const read = pasted(text, { corrections });
    expect([read.name, read.system.characteristics.str, attacksOf(read)]).toEqual([
      "Stevedore",
      25,
      ["1d6+1 20 0", "4d6 20 2"],
    ]);
  });

  test("turn a note into a power", () => {
    const { lines } = pasted(SAMPLES["two-columns"]);
    const read = pasted(SAMPLES["two-columns"], { corrections: { [lines.at(-1)!.id]: "Car: Blast 12d6" } });
    expect(attacksOf(read).at(-1)).toBe("12d6 60 6");
  });
});

describe("text that gives nothing", () => {
  test.each(["", "  \n", "Dear all,\nthe game is on Friday. Bring 12d6 and 20 STR.", "Blast 10d6\nFlight 10m"])(
    "%j says so",
    (text) => {
      expect(importText(text, say)).toMatchObject({ cause: "notStatBlock" });
    },
  );

  test("over 200 kB is refused", () => {
    expect(importText(SAMPLES["short-form"].padEnd(MOST_TEXT_BYTES + 1), say)).toMatchObject({ cause: "textTooLarge" });
  });
});

test("prose is kept in the notes, and its dice are no attack", () => {
  expect(pasted(SAMPLES["two-columns"]).system.notes).toContain("Gertie can throw a car for 12d6");
  expect(pasted(SAMPLES["forum-post"]).system.notes).toContain("He has 40 STR");
});

test("a line that is not understood is kept as text, with its cost, and flagged", () => {
  const read = withRows(["12 Wibble <img src=x onerror=alert(1)>", "40 Blast 8d6"]);
  expect(read.items[0]).toMatchObject({
    type: "trait",
    name: "Wibble <img src=x onerror=alert(1)>",
    system: { cost: 12 },
  });
  expect(boughtLines(read)[0]).toMatchObject({ verdict: "guessed", remarks: ["Not understood, and kept as text."] });
});

test("a purchase may be wrapped at any word, and a page's header may fall within it", () => {
  const words =
    "Net: Entangle 4d6, 4 DEF, Area Of Effect (One Hex; +1/2) (60 Active Points); OAF (-1), 4 Charges (-1)".split(" ");
  for (let at = 1; at < words.length; at++) {
    const rows = [`20 ${words.slice(0, at).join(" ")}`, "Page 3 of 4", words.slice(at).join(" "), "40 Blast 8d6 4"];
    expect(attacksOf(withRows(rows)), rows.join("\n")).toEqual(["4d6 60 0", "8d6 40 4"]);
  }
});

test("mutated text gives a character or a reason, and never an exception", () => {
  const pieces = fc.constantFrom(
    "(",
    ")",
    "{",
    "}",
    ":",
    ";",
    ",",
    "\n",
    "\t",
    " ",
    "-",
    "+",
    "½",
    '"',
    "99999",
    "0",
    "d6",
    "END",
    "STR",
    "1)",
    "5u ",
    "Multipower",
    "plus",
    "\0",
    "\ud800",
    "{type: levels}",
  );
  const edit = fc.record({
    at: fc.double({ min: 0, max: 1, noNaN: true }),
    cut: fc.nat(40),
    put: fc.oneof(pieces, fc.string({ maxLength: 6 })),
  });
  const property = fc.property(
    fc.constantFrom(...Object.values(SAMPLES)),
    fc.array(edit, { minLength: 1, maxLength: 12 }),
    (sample, edits) => {
      const text = edits.reduce((changing, { at, cut, put }) => {
        const place = Math.floor(at * changing.length);
        return changing.slice(0, place) + put + changing.slice(place + cut);
      }, sample);
      const read = importText(text, say);
      if ("cause" in read) {
        expect(read.cause).toBe("notStatBlock");
        return;
      }
      expect(
        JSON.stringify([read.system, read.items], (_, value) => (Number.isNaN(value) ? "NaN!" : value)),
      ).not.toContain("NaN!");
      expect(read.lines.flatMap(({ understood, remarks }) => [understood, ...remarks]).join(" ")).not.toMatch(
        /undefined|NaN/,
      );
    },
  );
  fc.assert(property, { seed: 12, numRuns: 150 });
});
