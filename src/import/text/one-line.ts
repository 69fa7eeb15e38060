/** One line that is typed on a sheet, such as "Blast 10d6, Armor Piercing; OAF", as that character's items. */
import { builtCharacteristics } from "../../rules/character/characteristics";
import type { StoredCharacter } from "../../rules/character/stored";
import { readEdition } from "../../rules/core/ruleset";
import { readCharacter } from "../character";
import { type Failure, failure } from "../failure";
import type { ImportedItem, ImportLine, Say } from "../result";
import { characteristicsDraft } from "./characteristics";
import type { Line } from "./layout/line";
import { rowsOf, tidyLine } from "./layout/rows";
import { outcomesOf, rewordedForText, withDoubts } from "./outcome";
import { characterDraft, readPurchases } from "./purchases";
import { understoodItem } from "./understood";
import { toElement } from "./wording/draft";
import { startsWithCost } from "./wording/printed";
import { LONGEST_LINE } from "./wording/purchase";

/** What a file or a stat block sets on the character itself, where one line adds only items. */
const OWN_FIELDS = ["regeneration", "perception", "extraDcs", "defenseManeuver", "unstunnable", "takesNoStun"] as const;

interface AddedPower {
  items: ImportedItem[];
  /** A line for each item, with what it was understood to be. */
  report: (ImportLine & { understood: string })[];
}

export function importPowerLine(typed: string, stored: StoredCharacter, say: Say): AddedPower | Failure {
  if (typed.length > LONGEST_LINE) return failure("notPower");
  const text = tidyLine(rowsOf(typed).join(" "));
  const owner = { edition: readEdition(stored.edition), stats: builtCharacteristics(stored) };
  // "20 Flash Defense" has an amount where "20 Blast 8d6" has a cost.
  const readings = [startsWithCost(text) && !/^\d+ ½/.test(text), false].map((costed) => {
    const lines: Line[] = [{ section: "powers", text, costed }];
    return { lines, listed: readPurchases(lines, owner) };
  });
  const reading = readings.find(({ listed }) => listed.every(({ isUnderstood }) => isUnderstood));
  if (!reading) return failure("notPower");

  const root = characterDraft(reading.listed, owner, [characteristicsDraft(owner)]);
  const { imported, kept } = readCharacter(toElement(root), rewordedForText(say));
  const [outcome] = outcomesOf(reading.listed, reading.lines, kept, owner.edition, say);
  const isOwnField = OWN_FIELDS.some((field) => imported.system[field]);
  const { items = [], report = [] } = outcome ?? {};
  const writing = { ...owner, names: new Map<string, string>() };
  return {
    items,
    report: report.map((line, at) => ({
      ...withDoubts(line, isOwnField ? [["setOnBuild"]] : [], say),
      understood: items[at] ? understoodItem(items[at], writing, [], say) : "",
    })),
  };
}
