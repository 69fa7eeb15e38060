import { refuseArguments } from "./errors";
import { filesUnder, fromRoot } from "./paths";
import { runProgram } from "./programs";

export function main(args: string[]): number {
  refuseArguments("npm run typecheck", args);
  const ofTools = filesUnder(fromRoot("tools")).filter((file) => /(^|\/)tsconfig[^/]*\.json$/.test(file));
  const configs = ["tsconfig.pure.json", "tsconfig.json", ...ofTools.map((file) => `tools/${file}`)];
  const failed = configs.filter((config) => {
    console.log(`Checking ${config}`);
    return runProgram("tsc", ["--project", config]) !== 0;
  });
  return failed.length > 0 ? 1 : 0;
}
