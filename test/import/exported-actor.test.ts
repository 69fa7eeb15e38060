import { expect, test } from "vitest";
import { importFile } from "../../src/import/formats/file";
import { say } from "../../tools/texts";
import { hdc, imported, ZEPHYR } from "./hdc";

const exported = (more = {}) =>
  JSON.stringify({ name: "Zéphyr", type: "pc", system: { _hdcXml: hdc(ZEPHYR) }, items: [], ...more }, null, 2);
const read = (text: string, encoding: BufferEncoding = "utf8"): any => importFile(Buffer.from(text, encoding), say);

test("an exported actor is the character of the file inside it, and the report says what was left behind", () => {
  const { report, ...character } = imported(ZEPHYR);
  for (const result of [read(exported()), read(`\ufeff${exported()}`), read(`\ufeff${exported()}`, "utf16le")]) {
    expect(result).toMatchObject(character);
    expect(result.report.slice(1)).toEqual(report);
    expect(result.report[0].remarks[0]).toContain("left behind");
  }
});

test("it keeps the name and the side that it had there", () => {
  expect(read(exported({ name: "West Wind\0", prototypeToken: { disposition: -1 } }))).toMatchObject({
    name: "West Wind",
    side: "hostile",
  });
  expect(read(exported({ name: null, prototypeToken: null }))).toMatchObject({ name: "Zéphyr", side: undefined });
});

test.each([
  ["noHdcXml", "{}"],
  ["noHdcXml", exported({ system: { characteristics: { str: 20 } } })],
  ["noHdcXml", exported({ system: { _hdcXml: " " } })],
  ["noHdcXml", `[${exported()}]`],
  ["damagedJson", exported().slice(0, 500)],
  ["damagedJson", `// From the old world\n${exported()}`],
  ["damagedHdcXml", exported({ system: { _hdcXml: '<POWER XMLID="RKA"/>' } })],
])("%s", (cause, text) => {
  expect(read(text).cause).toBe(cause);
});
