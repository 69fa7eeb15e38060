/** Reading text of several shapes at two sizes, to show that the time grows with the size and no faster. */
import { MOST_TEXT_BYTES } from "../../src/import/failure";
import { importText } from "../../src/import/text/character";
import { say } from "../texts";
import { type Row, timed } from "./measure";

const TABLE = "Test\nSTR 20, DEX 20, CON 20, BODY 10, INT 13, EGO 15, PRE 10, COM 10\n\nPowers\n";
const KIT = `30 Gun: Multipower, 60-point reserve; all slots OAF (-1)
3u 1) Bolt: Energy Blast 8d6, Armor Piercing (+1/2) (60 Active Points) 6
30 Coat: Armor (10 PD/10 ED)
3 Stealth 13-
3 +1 with Bolt
`;

/** What each repeats after a table of characteristics. All but the first two are meant to make a pattern backtrack. */
const SHAPES: [name: string, piece: string][] = [
  ["Purchases", KIT],
  ["Purchases on one line", KIT.replaceAll("\n", " ")],
  ["Characteristics", "20 STR 10 13- "],
  ["Rows of characteristics", "20 STR 10\n"],
  ["Digits", "1"],
  ["Spaces", " "],
  ["Tabs", "\t"],
  ["Blank rows", "\n"],
  ["Numbers", "1\n"],
  ["Open brackets", "Blast (\n"],
  ["Commas", "a, "],
  ["Modifiers", "AP (+1/2),\n"],
  ["Long lines of modifiers", `Blast 8d6 ${"AP OAF ".repeat(270)}\n\n`],
  ["Dashes", "-"],
  ["Tags", "<td "],
  ["Headings", "Powers   Skills\n"],
];

function medianFor(piece: string, size: number): number {
  const text = `${TABLE.padEnd(size - 1, piece)}x`;
  return timed(3, () => importText(text, say)).median;
}

export function statBlocks(): Row[] {
  return SHAPES.map(([name, piece]) => ({
    Text: name,
    "20 kB ms": medianFor(piece, MOST_TEXT_BYTES / 10).toFixed(0),
    "200 kB ms": medianFor(piece, MOST_TEXT_BYTES).toFixed(0),
  }));
}
