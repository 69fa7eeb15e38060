import { existsSync, lstatSync, readdirSync, readFileSync } from "node:fs";
import { cp, mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import path from "node:path";
import manifest from "../../system.json";
import { messageOf, ToolError } from "../errors";
import { checkDataFolder } from "./data-folder";

function manifestIn(folder: string): { id?: unknown; version?: unknown } {
  try {
    return { ...(JSON.parse(readFileSync(path.join(folder, "system.json"), "utf8")) as object) };
  } catch {
    return {};
  }
}

function isLater(version: unknown): boolean {
  const release = (text: string): string => text.replace(/-.*/, "");
  return (
    typeof version === "string" &&
    release(version).localeCompare(release(manifest.version), "en", { numeric: true }) > 0
  );
}

/** Why what is there is not an earlier copy of the system, if it is not. */
function reasonToKeep(target: string): string | null {
  const found = lstatSync(target, { throwIfNoEntry: false });
  if (!found) return null;
  if (!found.isDirectory()) return found.isSymbolicLink() ? "is a link to somewhere else" : "is a file";
  if (readdirSync(target).length === 0) return null;
  const { id, version } = manifestIn(target);
  if (id !== manifest.id) return `holds something other than ${manifest.title}`;
  if ([".git", "package.json"].some((name) => existsSync(path.join(target, name)))) return "holds source code";
  return isLater(version) ? `holds version ${String(version)}, which is newer than ${manifest.version}` : null;
}

const SCRATCH_PREFIX = `.${manifest.id}-`;
/** `mkdtemp` adds six letters or digits. */
const SCRATCH_NAME = new RegExp(`^\\${SCRATCH_PREFIX}[A-Za-z0-9]{6}$`);

/** The temporary folders of installs, known by their names and by holding nothing that an install does not put there. */
function scratchFoldersIn(systems: string): string[] {
  const isOurs = (name: string): boolean => name === "fresh" || name === "earlier" || SCRATCH_NAME.test(name);
  return readdirSync(systems, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && SCRATCH_NAME.test(entry.name))
    .map(({ name }) => name)
    .filter((name) => readdirSync(path.join(systems, name)).every(isOurs));
}

/** Copies aside and then swaps, so that a failure leaves the earlier copy whole. */
async function swapIn(source: string, target: string): Promise<void> {
  const systems = path.dirname(target);
  await mkdir(systems, { recursive: true });
  const leftovers = scratchFoldersIn(systems);
  const scratch = await mkdtemp(path.join(systems, SCRATCH_PREFIX));
  const fresh = path.join(scratch, "fresh");
  const earlier = path.join(scratch, "earlier");
  try {
    await cp(source, fresh, { recursive: true });
    if (existsSync(target)) await rename(target, earlier);
    await rename(fresh, target);
    // These go last, since one may hold the only earlier copy. Moving them first makes an install that is still
    // writing one fail, where it might otherwise swap in half a copy.
    for (const name of leftovers) await rename(path.join(systems, name), path.join(scratch, name));
  } finally {
    if (existsSync(earlier) && !existsSync(target)) await rename(earlier, target);
    await rm(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** Returns the folder that it wrote. */
export async function installSystem(source: string, dataFolder: string): Promise<string> {
  const folder = path.resolve(dataFolder);
  const target = path.join(folder, "Data", "systems", manifest.id);
  try {
    checkDataFolder(folder);
    const reason = reasonToKeep(target);
    if (reason) throw new ToolError(`${target} ${reason}, so it was left alone. Move it away and try again.`);
    await swapIn(source, target);
    return target;
  } catch (error) {
    if (error instanceof ToolError) throw error;
    const barred = ["EBUSY", "EPERM", "EACCES"].includes((error as NodeJS.ErrnoException).code ?? "");
    const advice = barred ? " It is in use or not yours to change: quit Foundry, and check its permissions." : "";
    throw new ToolError(`${target} could not be written (${messageOf(error)}).${advice}`);
  }
}
