/** Stat blocks that come as files, and the corrections that are made to them before they are imported. */
import { expect, test } from "vitest";
import { newDraft, readDraft } from "../../src/import/formats/draft";
import { importFile } from "../../src/import/formats/file";
import { say } from "../../tools/texts";
import { hdc, itemOf, PICTURE, saved, ZEPHYR } from "./hdc";
import { CINDER } from "./villains";

const read = (bytes: Uint8Array): any => importFile(bytes, say);
const onWindows = CINDER.replaceAll("\n", "\r\n");

test.each([
  ["UTF-8 with a byte order mark", Buffer.from(`\ufeff${onWindows}`)],
  ["UTF-16", Buffer.from(`\ufeff${onWindows}`, "utf16le")],
  ["big-endian UTF-16", saved(CINDER)],
  ["UTF-16 without a byte order mark", Buffer.from(onWindows, "utf16le")],
  ["windows-1252", Buffer.from(onWindows.replace("”", "\x94"), "latin1")],
])("a stat block in %s is the same character", (_, bytes) => {
  const { text, ...character } = read(bytes);
  expect(read(Buffer.from(CINDER))).toMatchObject(character);
  expect(text).toBe(onWindows);
  expect([itemOf(character, "Hot Coals").system.dice, itemOf(character, "Updraft").system.metres]).toEqual([
    "2½d6",
    20,
  ]);
});

test("the reader goes by what a file holds, even if a stat block begins with a tag", () => {
  expect(read(saved(hdc(ZEPHYR))).name).toBe("Zéphyr");
  expect(read(Buffer.from(`<pre>\n${CINDER}</pre>`)).name).toBe("Cinder Jack");
});

test.each([
  ["empty", Buffer.from(" \r\n")],
  ["notStatBlock", Buffer.from("Milk, eggs and 2 lemons")],
  ["textTooLarge", Buffer.from(CINDER.repeat(600))],
  ["textTooLarge", Buffer.from(CINDER.repeat(2000))],
  ["notText", Buffer.from(PICTURE, "base64")],
  ["notText", Buffer.from(`%PDF-1.4\n${CINDER}`)],
  ["notText", Buffer.from([0xff, 0xfe, 0, 0, 65, 0, 0, 0])],
  ["notCharacter", Buffer.from("<PREFAB/>")],
  ["truncated", Buffer.from("<CHARA")],
])("%s", (cause, bytes) => {
  expect(read(bytes).cause).toBe(cause);
});

function corrected(...corrections: [RegExp, string][]) {
  const draft = newDraft(CINDER);
  for (const [pattern, text] of corrections) {
    for (const line of readDraft(draft, say).lines.filter((each) => pattern.test(each.text)))
      draft.corrections.set(line.key, text);
  }
  return draft;
}

test("a correction follows its line when another is typed above it", () => {
  const draft = corrected([/Hot Coals/, "Hot Coals: 3d6 RKA"]);
  draft.text = CINDER.replace("Powers\n", "Powers\n10 Flare: 1d6 Flash\n");
  const result: any = readDraft(draft, say).result;
  const dice = ["Flare", "Furnace Breath", "Hot Coals"].map((name) => itemOf(result, name).system.dice);
  expect(dice).toEqual(["1d6", "10d6", "3d6"]);
});

test("a line that is emptied is left out of the character, and stays in view", () => {
  const { result, lines } = readDraft(corrected([/Hot Coals/, ""]), say);
  expect(itemOf(result as any, "Hot Coals")).toBeUndefined();
  expect(lines.filter((line) => line.corrected)).toMatchObject([{ section: "powers", text: "", understood: "" }]);
});
