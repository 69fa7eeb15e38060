import { buildSystem } from "./build";
import { hostTable, openWorldFile } from "./host";
import { DIST } from "./paths";
import { startTable } from "./practice-table";
import { startOptions } from "./start-options";

export async function main(args: string[]): Promise<void> {
  const options = startOptions(args);
  const worldFile = openWorldFile(options);
  console.error("Building the system...");
  await buildSystem();
  await hostTable((port) => startTable({ systemDir: DIST, port, worldFile }), options, worldFile);
}
