/** Types into Foundry's rich text editor, and saves. */
import { characterData } from "../../data/documents";
import type { Probes } from "../fixtures";
import { eventually, expectSame, present } from "../probe";
import { part, withSheet } from "./windows";

const SECRET = '<section class="secret" id="secret-owner-check"><p>hidden</p></section>';

export const NOTES: Probes = {
  async "prose-mirror, HTMLField, enrichHTML"(fixtures) {
    const actor = await fixtures.actor();
    await actor.update({ system: { notes: "shown", richNotes: `<p>shown</p>${SECRET}` } });
    await withSheet(actor, async (sheet) => {
      const find = (selector: string) => eventually(selector, () => sheet.element.querySelector<HTMLElement>(selector));
      part(sheet, "[data-action=tab][data-tab=notes]").click();
      (await find("[data-notes=edit]")).click();
      (await find("prose-mirror [contenteditable] > p")).append(" and typed");
      await eventually("the editor's unsaved text", () => part(sheet, "prose-mirror").value.includes("typed"));
      part(sheet, "[data-notes=save]").click();
      await find(".s12-secret");
      const { notes, richNotes } = characterData(actor);
      expectSame("the plain notes", notes, "shown and typed");
      present("the secret's id", richNotes.includes("secret-owner-check"));
    });
  },
};
