import { parseArgs } from "node:util";
import { ToolError, messageOf } from "./errors";

/** Foundry itself takes 30000. */
const DEFAULT_PORT = 30012;

const FLAGS = { port: { type: "string" }, "no-open": { type: "boolean" }, world: { type: "string" } } as const;

export interface StartOptions {
  port: number;
  openBrowser: boolean;
  /** The JSON file that holds the world. Without one, the sample world lives in memory. */
  world?: string;
}

function readFlags(args: string[], usage: string): { port?: string; "no-open"?: boolean; world?: string } {
  try {
    return parseArgs({ args, options: FLAGS }).values;
  } catch (error) {
    throw new ToolError(`${messageOf(error)}\n${usage}`);
  }
}

export function startOptions(args: string[], command = "npm start --"): StartOptions {
  const usage = `Usage: ${command} [--port N] [--no-open] [--world FILE]`;
  const { port = String(DEFAULT_PORT), "no-open": noOpen = false, world } = readFlags(args, usage);
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new ToolError(`--port takes a number from 1 to 65535, or 0 for any free port, not "${port}".\n${usage}`);
  }
  if (world === "") throw new ToolError(`--world takes the name of a file.\n${usage}`);
  return { port: Number(port), openBrowser: !noOpen, world };
}
