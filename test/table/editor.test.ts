import { expect, test } from "vitest";
import * as at from "../browser/support";
import { buildFixture } from "./fixture";

const table = at.useTable(14, { makeSystem: buildFixture });

test("an editor gives its unsaved text, and fires change only if that differs; secrets are left out unless asked for", async () => {
  const gm = await table.join();
  const seen = await gm.evaluate(async () => {
    document.body.insertAdjacentHTML("beforeend", '<prose-mirror value="<p>a   b</p>"></prose-mirror>');
    const editor: any = document.querySelector("prose-mirror");
    const events: string[] = [];
    for (const name of ["save", "change"]) editor.addEventListener(name, () => events.push(name));
    const save = editor.querySelector("[aria-label=Save]");
    save.click();
    editor.querySelector("p").append("c");
    const { value } = editor;
    save.click();
    const { enrichHTML } = foundry.applications.ux.TextEditor.implementation;
    const html = '<section class="secret">x</section><section class="secret revealed">y</section>';
    return {
      value,
      events,
      hidden: await enrichHTML(html),
      kept: (await enrichHTML(html, { secrets: true })) === html,
    };
  });
  expect(seen).toEqual({
    value: "<p>a bc</p>",
    events: ["save", "save", "change"],
    hidden: '<section class="secret revealed">y</section>',
    kept: true,
  });
});
