/** Finds the character's name among the rows around its characteristics. */
import { trimmed } from "../wording/words";
import { headingOf } from "./headings";
import { isPageFurniture, isRestated } from "./not-purchases";

/** As in "Name: Rook", "Code Name - Rook" and "Character: Rook". */
const LABELLED = /^(?:(?:character|hero|villain|code) ?)?name ?[:-] ?(.*)|^character(?: sheet)?: ?(.*)/i;
/** What a sheet prints after the name on its row, as in " Player: Sam". */
const NEXT_LABEL =
  / (?:base [OD]CV\b|(?:player|real name|secret id\w{0,6}|alternate id\w{0,8}|campaign|GM|genre)(?: name)? ?:).*/i;
/** A mail's subject, or a post's title such as "My new villain: Rook". */
const SUBJECT =
  /^subject: ?(?:(?:re|fwd?|char|character): ?|\[[^\]]{1,20}\] ?){0,3}(.*)|\b(?:N?PC|char(?:acter)?|villains?|hero|write-?up): ?(.*)/i;
/** As in "Champions 5th Edition character sheet for". */
const SHEET_TITLE =
  /(?:\b(?:hero system|champions|hero designer|[456](?:th|e|er)(?: ed(?:ition)?)?) ){0,3}\b(?:character sheet|write-?up|stat block)(?: for\b)?/i;

/** A sentence, or the head of a post or a mail. */
const CHAT =
  /[,:?!]$|\w{4}\.$|\b(?:posted|wrote|said|joined|posts|edited|reply|today at|yesterday at)\b|\d:\d\d|\b(?:19|20)\d\d\b|@/i;
const MOST_WORDS = 7;

/** Without a title's other words, and without a real name in brackets. */
function bare(row: string): string {
  return trimmed(
    row
      .replace(NEXT_LABEL, "")
      .replace(SHEET_TITLE, "")
      .replace(/(?<=\S) ?[([][^()[\]]{0,80}[)\]]$/, ""),
  );
}

function kindOf(row: string): "name" | "prose" | "other" {
  if (row === "" || headingOf(row) || isRestated(row) || isPageFurniture(row) || /^[\p{L}/ ]{1,24} ?:/u.test(row))
    return "other";
  if (CHAT.test(bare(row) + (/[,:?!.]$/.exec(row)?.[0] ?? "")) || bare(row).split(" ").length > MOST_WORDS)
    return "prose";
  return /\p{L}/u.test(bare(row)) ? "name" : "other";
}

interface FoundName {
  name: string;
  /** The row that says nothing else, if there is one. */
  row: string;
}

/** `above` are the rows before the characteristics, and `below` those between them and the first list. */
export function findName(above: readonly string[], all: readonly string[], below: readonly string[]): FoundName {
  const short = (rows: readonly string[]): string[] => rows.filter(({ length }) => length <= 300);
  const labelled = short(all).flatMap((row, at, rows) => {
    const found = LABELLED.exec(row);
    const name = found
      ? bare(found[1] ?? found[2] ?? "") ||
        (row.endsWith(":") && kindOf(rows[at + 1] ?? "") === "name" ? bare(rows[at + 1] ?? "") : "")
      : "";
    return name ? { name, row } : [];
  });
  if (labelled[0]) return labelled[0];

  // The first of the last group of likely rows, since a post may begin with chat.
  const rows = short(above);
  const kinds = rows.map(kindOf);
  const last = kinds.lastIndexOf("name");
  const first = kinds.indexOf("name", kinds.lastIndexOf("prose", Math.max(0, last)) + 1);
  const row = last < 0 ? short(below).find((each) => kindOf(each) === "name") : rows[first];
  const subject = rows.map((each) => SUBJECT.exec(each)?.slice(1).find(Boolean)).find(Boolean);
  return last < 0 && subject ? { name: bare(subject), row: "" } : { name: bare(row ?? ""), row: row ?? "" };
}
