/** What a client loads at start, read from the built files. */
import path from "node:path";
import { parseSync } from "vite";

export const STARTUP_LIMIT_KB = 700;

/** The files that a script imports statically, by their paths in the system. */
export function staticImports(file: string, source: string): string[] {
  return parseSync(file, source).program.body.flatMap((node) =>
    "source" in node && node.source ? [path.posix.join(path.posix.dirname(file), node.source.value)] : [],
  );
}

/** The entry and all that it imports statically. */
export function startupScripts(entry: string, read: (file: string) => string): string[] {
  const files = new Set([entry]);
  for (const file of files) for (const imported of staticImports(file, read(file))) files.add(imported);
  return [...files];
}
