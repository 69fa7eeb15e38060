import { spawnSync } from "node:child_process";
import { ROOT, fromRoot } from "./paths";

const SCRIPTS = {
  eslint: "eslint/bin/eslint.js",
  playwright: "playwright-core/cli.js",
  prettier: "prettier/bin/prettier.cjs",
  tsc: "typescript/bin/tsc",
  vitest: "vitest/vitest.mjs",
};

/** Runs a dependency's command line and gives its exit code. Node runs the script itself, so no shell is involved. */
export function runProgram(program: keyof typeof SCRIPTS, args: string[]): number {
  const script = fromRoot("node_modules", SCRIPTS[program]);
  return spawnSync(process.execPath, [script, ...args], { cwd: ROOT, stdio: "inherit" }).status ?? 1;
}
