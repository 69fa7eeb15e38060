import { bundleClient } from "./server/bundle";
import { readSystem } from "./server/system";
import { type ServeOptions, serveTable, type Table } from "./server/table";
import type { Generation } from "./shared/protocol";

export type { Generation, Table };

interface TableOptions extends ServeOptions {
  /** The built system: dist/, or the unpacked zip. It is only read. */
  systemDir: string;
}

export async function startTable({ systemDir, ...options }: TableOptions): Promise<Table> {
  const [system, clientDir] = await Promise.all([readSystem(systemDir), bundleClient()]);
  return serveTable(system, clientDir, options);
}
