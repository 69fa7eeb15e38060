/** Reads stat blocks for the tests. */
import { readdirSync, readFileSync } from "node:fs";
import { importText } from "../../../src/import/text/character";
import type { Pasted, TextChoices } from "../../../src/import/text/result";
import { say } from "../../../tools/texts";

export const FOLDER = "test/import/stat-blocks/samples";

/** Model-written, one for each layout. */
export const SAMPLES: Record<string, string> = Object.fromEntries(
  readdirSync(FOLDER).map((file) => [file.replace(".txt", ""), readFileSync(`${FOLDER}/${file}`, "utf8")]),
);

export function pasted(text: string, choices?: TextChoices): Pasted {
  const result = importText(text, say, choices);
  if ("cause" in result) throw new Error(`Not read: ${result.cause}`);
  return result;
}

const TABLES = {
  5: "STR 20, DEX 20, CON 20, BODY 10, INT 13, EGO 15, PRE 10, COM 10, PD 8, ED 8, SPD 4, REC 8, END 40, STUN 30",
  6: "STR 20, DEX 20, CON 20, INT 13, EGO 15, PRE 10, OCV 7, DCV 7, OMCV 3, DMCV 3, SPD 4, PD 8, ED 8, REC 8, END 40, BODY 10, STUN 30",
};

/** A character with these rows under one heading. */
export const withRows = (rows: string[], edition: 5 | 6 = 5, heading = "Powers"): Pasted =>
  pasted(["Test", TABLES[edition], "", heading, ...rows].join("\n"));

/** The lines that buy something. */
export const boughtLines = ({ lines }: Pasted) => lines.filter(({ items }) => items.length > 0);

/** Each attack as "dice, active points, END". */
export const attacksOf = ({ printed, items }: Pasted): string[] =>
  printed.powers
    .filter(({ key, dice }) => dice && items.find((item) => item.key === key)?.type === "attack")
    .map(({ dice, activePoints, end }) => `${dice} ${activePoints} ${end}`);
