import { spawnSync } from "node:child_process";
import { accessSync, constants, statSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { chromium } from "playwright-core";
import { ToolError } from "./errors";
import { runProgram } from "./programs";

/** The headless shell comes first, since it takes a fifth less of the processor. */
const COMMANDS = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "microsoft-edge",
];
const MAC_APPS = ["Chromium", "Google Chrome", "Microsoft Edge"];
const WINDOWS_APPS = [
  "Chromium/Application/chrome.exe",
  "Google/Chrome/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
];
const ADVICE = "Install Chromium, Chrome or Edge, or set CHROMIUM_PATH to the program.";

function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

function onPath(command: string): string[] {
  const file = process.platform === "win32" ? `${command}.exe` : command;
  const folders = (process.env.PATH ?? "").split(path.delimiter).filter(Boolean);
  return folders.map((folder) => path.join(folder, file));
}

function usualPlaces(): string[] {
  if (process.platform === "darwin") {
    const folders = ["/Applications", path.join(homedir(), "Applications")];
    return folders.flatMap((folder) => MAC_APPS.map((app) => `${folder}/${app}.app/Contents/MacOS/${app}`));
  }
  if (process.platform === "win32") {
    const folders = ["LOCALAPPDATA", "PROGRAMFILES", "PROGRAMFILES(X86)"].flatMap((name) => process.env[name] ?? []);
    return folders.flatMap((folder) => WINDOWS_APPS.map((app) => path.join(folder, app)));
  }
  return ["/usr/bin/chromium", "/snap/bin/chromium", "/opt/google/chrome/chrome", "/opt/microsoft/msedge/msedge"];
}

function findChromium(): string | undefined {
  const chosen = process.env.CHROMIUM_PATH;
  if (!chosen) return [...COMMANDS.flatMap(onPath), ...usualPlaces(), chromium.executablePath()].find(isProgram);
  if (!isProgram(chosen)) throw new ToolError(`CHROMIUM_PATH is "${chosen}", which is not a program.`);
  return path.resolve(chosen);
}

/** The browser for Playwright's `executablePath`. */
export function chromiumPath(): string {
  const found = findChromium();
  if (!found) throw new ToolError(`The browser tests need Chromium, and none was found. ${ADVICE}`);
  return found;
}

function installWithApt(): void {
  if (!onPath("apt-get").some(isProgram)) return;
  // With -n, sudo fails rather than waiting for a password.
  const [command, ...prefix] = process.getuid?.() === 0 ? (["env"] as const) : (["sudo", "-n", "env"] as const);
  const apt = (...args: string[]): void => {
    spawnSync(command, [...prefix, "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", ...args], {
      stdio: ["ignore", 2, 2],
    });
  };
  console.error("No Chromium was found. Installing it with apt...");
  apt("update");
  // Older releases of Debian have no headless shell.
  for (const name of ["chromium-headless-shell", "chromium"]) {
    if (!findChromium()) apt("install", "--yes", "--no-install-recommends", name);
  }
}

export function findOrInstallChromium(): string {
  if (!findChromium()) installWithApt();
  if (!findChromium()) {
    console.error("No Chromium was found. Downloading Playwright's build...");
    runProgram("playwright", ["install", "--no-shell", "chromium"]);
  }
  return chromiumPath();
}
