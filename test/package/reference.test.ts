import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { journalDocument } from "../../tools/packs/documents";
import { readPage, readSections, RULES_PAGE } from "../../tools/packs/reference";
import { fromRoot } from "../../tools/paths";
import { readPack } from "./release";

const LINKED = "\n## Spread\n## Pull\n## Push\n## Surprised\n";

test("the compendium has a page for each section of the manual's rules", async () => {
  const headings = [...readFileSync(fromRoot(RULES_PAGE), "utf8").matchAll(/^## (.+)$/gm)].map(
    ([, heading]) => heading,
  );
  const [{ pages }] = await readPack("rules");
  expect(pages.toSorted((a, b) => a.sort - b.sort).map(({ name }) => name)).toEqual(headings);
  for (const { text } of pages) expect(text.content).toMatch(/<(p|table|ul|ol)>/);
});

test("the manual opens on the first fight, and a page without a title fails the build", async () => {
  const [{ pages }] = await readPack("manual");
  const [first, second] = pages.toSorted((a, b) => a.sort - b.sort);
  expect([first.name, second.name]).toEqual(["A first fight in five minutes", "Attacking"]);
  expect(readPage("a.md", "# One\n## Part\n")).toEqual({ heading: "One", html: "<h2>Part</h2>\n" });
  expect(() => readPage("a.md", "Text")).toThrow('a.md does not start with a "#" title');
});

test("a section keeps its tables, subheadings and web links, and the words of links into the manual", () => {
  const [{ html }, ...others] = readSections(
    "# Rules\nIntro\n\n## One\n### Part\n[**near**](a.md) [far](https://example.invalid) ![x](x.png)\n\n| A |\n|-|\n| 1 |\n\n```\n## code\n```" +
      LINKED,
  );
  expect(others).toHaveLength(4);
  expect(html).toContain('<h2>Part</h2>\n<p><strong>near</strong> <a href="https://example.invalid">far</a> </p>');
  expect(html).toContain("<td>1</td>");
});

test("ids follow the headings, not their order or text", () => {
  const ids = (text: string) =>
    (journalDocument("rules", "Rules", readSections(text + LINKED)).pages as any[]).slice(0, 2).map(({ _id }) => _id);
  expect(ids("## A\none\n## B\n")).toEqual(ids("## B\ntwo\n## A\n").reverse());
});

test.each([
  ["Text alone", 'no "##" sections'],
  ["## A\n## A\n", 'two sections named "A"'],
  ["## Spread\n## Pull\n## Pushing\n", "links to: Push, Surprised."],
])("%j fails the build", (text, reason) => {
  expect(() => readSections(text)).toThrow(reason);
});
