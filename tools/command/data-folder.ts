/** Foundry's user data folder: the one that holds Config and Data. */
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { ToolError } from "../errors";

const WHERE = `Foundry shows it as "User Data Path" in its Setup screen's configuration.`;
/** A running Foundry touches its lock every few seconds, so an older one was left by a crash. */
const LOCK_LASTS_MS = 60_000;

export function usualFolders(platform = process.platform, env = process.env, home = homedir()): string[] {
  if (platform === "win32") return [path.win32.join(env.LOCALAPPDATA ?? `${home}/AppData/Local`, "FoundryVTT")];
  const parents =
    platform === "darwin"
      ? [`${home}/Library/Application Support`]
      : [env.XDG_DATA_HOME ?? "", `${home}/.local/share`, home, "/local"].filter(Boolean);
  return parents.map((parent) => path.posix.join(parent, "FoundryVTT"));
}

function hasData(folder: string): boolean {
  const data = path.join(folder, "Data");
  return existsSync(data) && statSync(data).isDirectory();
}

/** A user who moves the data leaves its new place in the usual folder's options. */
function movedTo(folder: string): string {
  try {
    const { dataPath } = JSON.parse(readFileSync(path.join(folder, "Config/options.json"), "utf8")) as {
      dataPath?: unknown;
    };
    return typeof dataPath === "string" ? path.resolve(folder, dataPath) : folder;
  } catch {
    return folder;
  }
}

/** Foundry can be started on any folder, so one that it seems to have left is doubted and not refused. */
export function warningAbout(folder: string): string | null {
  const place = movedTo(folder);
  if (!hasData(place) || realpathSync(place) === realpathSync(folder)) return null;
  return `That folder's Config/options.json says that Foundry's data has moved to ${place}. If so, install there.`;
}

export function findDataFolder(usual: string[]): string {
  const tried: string[] = [];
  for (const folder of usual) {
    const place = movedTo(folder);
    if (hasData(place)) return place;
    tried.push(place);
  }
  throw new ToolError(
    `Foundry's user data folder was not found. Looked in:\n${tried.map((place) => `  ${place}\n`).join("")}` +
      `Name it with: segment-twelve install FOLDER\n${WHERE}`,
  );
}

export function checkDataFolder(folder: string): void {
  if (!existsSync(folder)) throw new ToolError(`${folder} does not exist. Give Foundry's user data folder. ${WHERE}`);
  if (!hasData(folder)) {
    const above = [path.dirname(folder), path.dirname(path.dirname(folder))].find(hasData);
    const advice = above ? `Did you mean ${above}?` : WHERE;
    throw new ToolError(`${folder} is not Foundry's user data folder: it has no Data folder in it. ${advice}`);
  }
  const lock = path.join(folder, "Config/options.json.lock");
  if (existsSync(lock) && Date.now() - statSync(lock).mtimeMs < LOCK_LASTS_MS) {
    throw new ToolError(`${folder} is in use by Foundry. Quit Foundry and try again; if it crashed, wait a minute.`);
  }
}
