import { ToolError } from "./errors";
import { runProgram } from "./programs";

export function main(args: string[]): number {
  if (args.some((arg) => arg !== "--fix")) throw new ToolError("Usage: npm run lint [-- --fix]");
  const eslint = runProgram("eslint", ["--max-warnings=0", ...args, "."]);
  const prettier = runProgram("prettier", [args.length > 0 ? "--write" : "--check", "--log-level=warn", "."]);
  return eslint || prettier;
}
