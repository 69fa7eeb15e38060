import { rmSync } from "node:fs";
import path from "node:path";
import { build } from "vite";
import { describe, expect, test } from "vitest";
import { compileReference } from "../../tools/packs/compile";
import { fromRoot } from "../../tools/paths";
import { BLASTER, shows } from "./play/fight";
import { notices, packEntry, useTable, usually, windowTitled } from "./support";
import { unpackRelease } from "./support/release";

const TOPICS = ["Spread", "Pull", "Push", "Surprised"];

/** The release with a reference of known text, and `openReference` in a file that a page can import. */
async function withSampleReference(): Promise<string> {
  const outDir = unpackRelease();
  rmSync(path.join(outDir, "packs/rules"), { recursive: true });
  await compileReference(
    outDir,
    ["Settings", ...TOPICS].map((name) => `## ${name}\n\nAll about ${name}.\n`).join("\n"),
  );
  const lib = {
    entry: fromRoot("src/foundry/core/journals.ts"),
    formats: ["es" as const],
    fileName: () => "reference.js",
  };
  await build({ configFile: false, logLevel: "warn", build: { outDir, emptyOutDir: false, lib } });
  return outDir;
}

describe.each(usually(13))("the rules reference on v%i", (generation) => {
  const table = useTable(generation, { makeSystem: withSampleReference });

  test("a player opens it from the Compendium tab and turns a page", async () => {
    const player = await table.join(BLASTER);
    await (await packEntry(player, "Rules Reference", "Rules and rulings")).click();
    const journal = windowTitled(player, "Rules and rulings");
    await shows(journal, "All about Settings.");
    await journal.getByRole("link", { name: "Pull" }).click();
    await shows(journal, "All about Pull.");
  });

  test("each topic opens at its page, and a missing page is only a warning", async () => {
    const player = await table.join(BLASTER);
    const open = (topic) =>
      player.evaluate(`import("/systems/segment-twelve/reference.js").then((it) => it.openReference("${topic}"))`);
    for (const topic of TOPICS) {
      await open(topic.toLowerCase());
      await shows(windowTitled(player, "Rules and rulings"), `All about ${topic}.`);
    }
    expect(await windowTitled(player, "Rules and rulings").count()).toBe(1);
    await open("flying");
    await shows(notices(player), "The rules reference could not be opened.");
  });
});
