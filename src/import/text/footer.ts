/** The last line of a copied character, whose details are the character's own. */
import type { StoredCharacter } from "../../rules/character/stored";
import { shortName } from "../entry";
import type { ImportedItem } from "../result";
import { copyOf, setField } from "./apply-details";
import { storedWords } from "./stored-words";
import { detailsOf } from "./wording/details";
import type { Doubt } from "./wording/draft";

/** The items that every character is given, by their keys. A footer says "no" for one that it lacks. */
export const IMPLIED = ["punch", "leaping", "swimming"];

interface Parts {
  name: string;
  system: StoredCharacter;
  implied: ImportedItem[];
}

export function withFooter(parts: Parts, footer: string): Parts & { doubts: Doubt[] } {
  const changed = copyOf(parts);
  const vocabulary = { words: storedWords(), keys: [] };
  const refused: string[] = [];
  for (const detail of detailsOf(footer)) {
    const path = detail.path.toLowerCase();
    if (path === "name") changed.name = shortName(String(detail.value));
    else if (IMPLIED.includes(path))
      changed.implied = changed.implied.filter(({ key }) => key !== path || detail.value);
    else if (!setField(changed.system, detail, vocabulary)) refused.push(detail.path);
  }
  return { ...changed, doubts: refused.length > 0 ? [["badDetails", { list: refused.join(", ") }]] : [] };
}
