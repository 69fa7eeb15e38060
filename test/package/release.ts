import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { strFromU8, unzipSync } from "fflate";
import { ZIP } from "../../tools/paths";

/** The zip that `npm test` has just packaged. */
const zip = unzipSync(readFileSync(ZIP));
export const files = Object.keys(zip);
export const text = (file: string) => strFromU8(zip[file]);
export const manifest = JSON.parse(text("system.json"));

export async function readPack(name: string): Promise<any[]> {
  const folder = manifest.packs.find((pack) => pack.name === name).path;
  const scratch = mkdtempSync(path.join(tmpdir(), "segment-twelve-test-"));
  try {
    const database = path.join(scratch, "database");
    const extracted = path.join(scratch, "extracted");
    mkdirSync(database);
    for (const file of files.filter((file) => file.startsWith(`${folder}/`))) {
      writeFileSync(path.join(database, path.basename(file)), zip[file]);
    }
    await extractPack(database, extracted);
    return readdirSync(extracted).map((file) => JSON.parse(readFileSync(path.join(extracted, file), "utf8")));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
