import { cpSync, mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { fromRoot } from "../../tools/paths";

const CAST = {
  supers: ["Martial Artist", "Blaster", "Gadgeteer", "Brick", "Assassin", "Mastermind", "Monster"],
  extras: ["Agent", "Mook", "Normal", "Incompetent Normal"],
};

const DISPOSITIONS = { "Martial Artist": 1, Blaster: 1, Gadgeteer: 1, Brick: 1, Normal: 0, "Incompetent Normal": 0 };

function actor(name: string) {
  const _id = name.replace(" ", "").padEnd(16, "0").slice(0, 16);
  const tool = { _id: "Hammer0000000000", _key: `!actors.items!${_id}.Hammer0000000000`, name: "Hammer", type: "tool" };
  const actorLink = CAST.supers.includes(name);
  const prototypeToken = {
    name,
    appendNumber: true,
    displayBars: 40,
    displayName: 30,
    actorLink,
    sight: { enabled: actorLink },
    disposition: DISPOSITIONS[name] ?? -1,
  };
  return {
    _id,
    _key: `!actors!${_id}`,
    name,
    type: "figure",
    img: "icons/svg/mystery-man.svg",
    prototypeToken,
    items: [tool],
  };
}

/** Builds the fixture system, packs included, in a new temporary folder. */
export async function buildFixture(): Promise<string> {
  const folder = mkdtempSync(path.join(tmpdir(), "fixture-system-"));
  cpSync(fromRoot("test", "table", "fixture"), folder, { recursive: true });
  for (const file of ["assets/bank-raid.json", "assets/maps/bank.svg"]) cpSync(fromRoot(file), path.join(folder, file));
  for (const [pack, names] of Object.entries(CAST)) {
    const sources = path.join(folder, "sources", pack);
    mkdirSync(sources, { recursive: true });
    for (const name of names) writeFileSync(path.join(sources, `${name}.json`), JSON.stringify(actor(name)));
    await compilePack(sources, path.join(folder, "packs", pack));
  }
  return folder;
}
