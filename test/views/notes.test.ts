import fc from "fast-check";
import { describe, expect, test } from "vitest";
import manifest from "../../system.json";
import {
  type Block,
  followingPlainText,
  htmlOf,
  mergedBlocks,
  paragraphOf,
  plainTextOf,
  readableBy,
} from "../../src/views/notes";
import { merged, mergedText } from "../../src/rules/core/merge";

const secret = (text, of = "gm", revealed = false): Block => ({
  html: `<section>${text}</section>`,
  lines: revealed ? [text] : [],
  secret: { of: of as "gm", revealed },
});
const bold = (text): Block => ({ html: `<p><b>${text}</b></p>`, lines: [text] });
const paragraphs = (...lines) => lines.map(paragraphOf);

describe("two people's changes", () => {
  test.each([
    ["both add", "A", "AM", "AT", "ATM"],
    ["both begin from nothing", "", "M", "T", "TM"],
    ["each rewrites a line", "ABC", "MBC", "ABT", "MBT"],
    ["both rewrite one line", "ABC", "AMC", "ATC", "ATMC"],
    ["one deletes what the other rewrites", "AB", "AM", "A", "AM"],
    ["one deletes what the other leaves", "AB", "ABM", "B", "BM"],
    ["both write the same", "A", "AM", "AM", "AM"],
    ["one writes between lines that the other rewrites", "AB", "MN", "ATB", "MTN"],
    ["lines repeat", "A_B", "A_B_M", "T_A_B", "T_A_B_M"],
  ])("%s", (_name, base, mine, theirs, result) => {
    const text = (letters: string) => [...letters].join("\n");
    expect(mergedText(text(base), text(mine), text(theirs))).toBe(text(result));
  });

  test("lose nothing new, and change nothing if the other side has not", () => {
    const lines = fc.array(fc.constantFrom(..."abcdefg", ""), { maxLength: 8 });
    const property = fc.property(lines, lines, lines, (base, mine, theirs) => {
      const fresh = [...mine, ...theirs].filter((line) => !base.includes(line));
      expect(merged(base, mine, theirs, String)).toEqual(expect.arrayContaining(fresh));
      expect(merged(base, mine, base, String)).toEqual(mine);
      expect(merged(base, base, theirs, String)).toEqual(theirs);
    });
    fc.assert(property, { seed: 18, numRuns: 300 });
  });
});

describe("plain notes", () => {
  test("stay text, with their lines and indents", () => {
    const plain = "<b>a</b> < b & c\n\n  two\tthree";
    const blocks = followingPlainText([], plain);
    expect(htmlOf(blocks)).toBe("<p>&lt;b&gt;a&lt;/b&gt; &lt; b &amp; c</p><p></p><p>&nbsp;&nbsp;two\u2003three</p>");
    expect(plainTextOf(blocks)).toBe(plain);
  });

  test("that a macro or an import has changed keep the other formatting, the pictures and the secrets", () => {
    const picture = { html: "<img>", lines: [] };
    const rich = [bold("Hero"), secret("Traitor"), paragraphOf("Owes 5"), picture];
    expect(followingPlainText(rich, plainTextOf(rich))).toEqual(rich);
    expect(followingPlainText(rich, "Hero\nOwes 9")).toEqual([rich[0], rich[1], paragraphOf("Owes 9"), picture]);
    expect(followingPlainText(rich, "")).toEqual([rich[1], picture]);
  });
});

describe("secrets", () => {
  const notes = [paragraphOf("One"), secret("GM's"), secret("Owner's", "owner"), secret("Told", "gm", true)];

  test("are read by those who keep them, and are not in the plain text", () => {
    expect(readableBy("gm", notes)).toEqual(notes);
    expect(readableBy("owner", notes)).toEqual([notes[0], notes[2], notes[3]]);
    expect(readableBy("observer", notes)).toEqual([notes[0], notes[3]]);
    expect(plainTextOf(notes)).toBe("One\nTold");
  });

  test("outlast a player who deletes all that they can read", () => {
    expect(mergedBlocks(readableBy("owner", notes), [], notes)).toEqual([notes[1]]);
  });

  test("take in a paragraph that a player's open editor still holds", () => {
    const saved = mergedBlocks(paragraphs("One", "Two"), paragraphs("One", "Two", "Three"), [
      paragraphOf("One"),
      secret("Two"),
    ]);
    expect(plainTextOf(saved)).toBe("One\nThree");
  });
});

test("the server is told to sanitise rich notes", () => {
  expect(manifest.documentTypes.Actor.character.htmlFields).toEqual(["richNotes"]);
});
