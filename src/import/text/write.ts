/**
 * A character as a stat block that pastes back to the same numbers. It is written in HERO's words and then read back, and
 * whatever the words did not carry is added to its line in braces.
 */
import { figureCharacteristics } from "../../rules/character/characteristics";
import type { StoredCharacter } from "../../rules/character/stored";
import { readEdition } from "../../rules/core/ruleset";
import type { ImportedItem, Say } from "../result";
import { importText } from "./character";
import { IMPLIED } from "./footer";
import { isBought } from "./purchases";
import { storedWords } from "./stored-words";
import { type Detail, writeDetails } from "./wording/details";
import { type Block, blockText, itemRows, type OwnedItem, plainText } from "./writing/block";
import { characterDifferences, itemDifferences } from "./writing/differences";

interface CopiedCharacter {
  name: string;
  system: StoredCharacter;
  items: readonly OwnedItem[];
}

interface ReadBack {
  name: string;
  system: StoredCharacter;
  /** For each row, the items that it became. None if it was not read as a line of its own. */
  rows: ImportedItem[][];
  implied: ImportedItem[];
}

function readBack(block: Block, say: Say): ReadBack {
  const read = importText(blockText(block), say);
  if ("cause" in read) throw new Error(`A written stat block could not be read: ${read.cause}.`);
  const itemsAt = (at: number): ImportedItem[] => read.items.filter(({ key }) => read.lines[at]?.items.includes(key));
  let from = 0;
  const rows = block.rows.map(({ cost, text }) => {
    const at = read.lines.findIndex(
      (line, place) => place >= from && isBought(line) && line.text === `${cost} ${text}`,
    );
    from = Math.max(from, at + 1);
    return at < 0 ? [] : itemsAt(at);
  });
  return { name: read.name, system: read.system, rows, implied: read.items.filter(({ key }) => IMPLIED.includes(key)) };
}

const BARE_ROW = { cost: "?", text: "Entry" };

/** A row whose words are read as something else, or as nothing, is left to its details. */
function withReadableRows(block: Block, say: Say): { block: Block; read: ReadBack } {
  const read = readBack(block, say);
  const unread = block.rows.filter((row, at) => read.rows[at]?.length === 0 && row.text !== BARE_ROW.text);
  if (unread.length === 0) return { block, read };
  return withReadableRows(
    { ...block, rows: block.rows.map((row) => (unread.includes(row) ? { ...row, ...BARE_ROW } : row)) },
    say,
  );
}

function placesOf(ids: readonly (string | undefined)[]): Map<string, number> {
  return new Map(ids.flatMap((id, at) => (id === undefined ? [] : [[id, at + 1] as const])));
}

function rowDetails({ rows, edition }: Block, read: ReadBack): Detail[][] {
  const wantedPlaces = placesOf(rows.map(({ item }) => item.id));
  const readPlaces = placesOf(read.rows.map(([first]) => first?.key));
  return rows.map(({ item, workedOut }, at) => {
    const [first, ...others] = read.rows[at] ?? [];
    if (!first) return [];
    const details = itemDifferences({ item, places: wantedPlaces }, { item: first, places: readPlaces }, edition);
    const typed = first.type === item.type ? first.system.cost : null;
    if ((typed ?? workedOut) !== (item.system.cost ?? workedOut)) details.push(["cost", item.system.cost]);
    // A line with any detail is one item.
    return details.length === 0 && others.length > 0 ? [["name", item.name]] : details;
  });
}

export function writeStatBlock({ name, system, items }: CopiedCharacter, say: Say): string {
  const edition = readEdition(system.edition);
  const stats = figureCharacteristics(edition, system.characteristics);
  const heading = { name: plainText(name), edition, stats, system, footer: "" };

  // What every character is given needs no row, unless this one's is different.
  const places = new Map<string, number>();
  const given = readBack({ ...heading, rows: [] }, say).implied;
  const unwritten = given.flatMap((each) => {
    const same = items.find(
      (item) =>
        itemDifferences({ item, places }, { item: each, places }, edition).length === 0 &&
        (item.system.cost ?? 0) === (each.system.cost ?? 0),
    );
    return same ? { key: each.key, item: same } : [];
  });
  const rows = itemRows(
    items.filter((item) => !unwritten.some((each) => each.item === item)),
    edition,
    stats,
  );
  const { block, read } = withReadableRows({ ...heading, rows }, say);

  const words = storedWords();
  const written = (details: readonly Detail[]): string =>
    writeDetails(details, (text) => words.get(text.toLowerCase()) === text);
  const lacking = read.implied.filter(({ key }) => !unwritten.some((each) => each.key === key));
  const footer: Detail[] = [
    ...(read.name === name ? [] : [["name", name] satisfies Detail]),
    ...lacking.map(({ key }): Detail => [key, false]),
    ...characterDifferences(system, read.system),
  ];
  const details = rowDetails(block, read);
  return blockText({
    ...block,
    rows: block.rows.map((row, at) => ({ ...row, text: row.text + written(details[at] ?? []) })),
    footer: written(footer),
  });
}
