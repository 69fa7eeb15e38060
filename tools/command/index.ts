/** The npm package's `segment-twelve` command. `tools/prepare.ts` bundles it, beside all that it reads. */
import { readFile } from "node:fs/promises";
import path from "node:path";
import { fileURLToPath } from "node:url";
import manifest from "../../system.json";
import { messageOf, ToolError } from "../errors";
import { hostTable, openWorldFile } from "../host";
import { serveTable } from "../practice-table/server/table";
import type { Stored } from "../practice-table/shared/data";
import type { Manifest } from "../practice-table/shared/protocol";
import { startOptions } from "../start-options";
import { warningAbout, findDataFolder, usualFolders } from "./data-folder";
import { installSystem } from "./install";
import { LAYOUT } from "./layout";

const USAGE = `Usage:
  segment-twelve try [--port N] [--no-open] [--world FILE]  Opens the practice table, a stand-in for Foundry
  segment-twelve install [FOUNDRY_DATA_FOLDER]              Copies the system into that folder's Data/systems`;

const beside = (name: string): string => path.join(path.dirname(fileURLToPath(import.meta.url)), name);

async function tryIt(args: string[]): Promise<void> {
  const options = startOptions(args, "segment-twelve try");
  const worldFile = openWorldFile(options);
  const packs = new Map(JSON.parse(await readFile(beside(LAYOUT.packs), "utf8")) as [string, Stored[]][]);
  const system = { directory: beside(LAYOUT.system), manifest: manifest as Manifest, packs };
  await hostTable((port) => serveTable(system, beside(LAYOUT.table), { port, worldFile }), options, worldFile);
}

async function install([folder, ...others]: string[]): Promise<void> {
  if (others.length > 0 || folder === "" || folder?.startsWith("-")) {
    throw new ToolError(`"install" takes one folder, in quotes if its name has spaces.\n${USAGE}`);
  }
  const target = await installSystem(beside(LAYOUT.system), folder ?? findDataFolder(usualFolders()));
  console.log(`Installed ${manifest.title} ${manifest.version} in ${target}`);
  const warning = folder && warningAbout(folder);
  if (warning) console.warn(warning);
  else console.log("Start Foundry and create a world with it.");
}

async function run([name, ...args]: string[]): Promise<void> {
  if ([name, ...args].some((word) => word === "--help" || word === "-h")) console.log(USAGE);
  else if (name === "--version") console.log(manifest.version);
  else if (name === "try") await tryIt(args);
  else if (name === "install") await install(args);
  else throw new ToolError(name === undefined ? USAGE : `There is no command "${name}".\n${USAGE}`);
}

run(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error instanceof ToolError ? messageOf(error) : error);
  process.exitCode = 1;
});
