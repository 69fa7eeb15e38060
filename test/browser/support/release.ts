import { existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { unzipSync } from "fflate";
import { ZIP } from "../../../tools/paths";

/** Unpacks the release into a new temporary folder, so that tests run on what a user installs. */
export function unpackRelease(): string {
  if (!existsSync(ZIP)) throw new Error(`There is no ${ZIP}. Run "npm test", or "npm run package" first.`);
  const folder = mkdtempSync(path.join(tmpdir(), "segment-twelve-"));
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(ZIP)))) {
    if (name.endsWith("/")) continue;
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), bytes);
  }
  return folder;
}
