/** Adds a power to a character from one line of text. */
import { importPowerLine } from "../../import/text/one-line";
import { powerLineText } from "../../views/import/power-line";
import { t } from "../core/notifications";
import { characterData } from "../data/documents";
import { afterOtherImports, type DropSheet, say } from "./save";
import { addItems } from "./write";

/** Says in `status` what was understood and what was left. The line stays in its field unless it was added. */
export function addPowerLine(sheet: DropSheet, field: HTMLInputElement, status: HTMLElement): Promise<void> {
  // In turn, so that a second Enter finds the field empty.
  return afterOtherImports(async () => {
    const typed = field.value;
    if (typed.trim() === "" || !sheet.isEditable) return;
    const read = importPowerLine(typed, characterData(sheet.actor).toObject(), say);
    if ("cause" in read) {
      status.className = "s12-notice is-error";
      status.textContent = say(`failure.${read.cause}`, { detail: read.detail });
      return;
    }
    const { items, report } = read;
    if (items.length > 0) {
      await addItems(sheet.actor, items);
      if (field.value === typed) field.value = "";
    }
    const isWhole = items.length > 0 && report.every(({ verdict }) => verdict === "automated");
    status.className = isWhole ? "s12-notice is-note" : "s12-notice";
    status.textContent = powerLineText(t, report, items.length > 0);
  });
}
