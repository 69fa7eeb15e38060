import open from "open";
import { ToolError } from "./errors";
import type { Table } from "./practice-table";
import { WorldFile } from "./practice-table/server/world-file";
import type { StartOptions } from "./start-options";

type Start = (port: number) => Promise<Table>;

async function startOn(start: Start, port: number): Promise<Table> {
  try {
    return await start(port);
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (syscall !== "listen") throw error;
    const reason = code === "EADDRINUSE" ? "is already in use" : `cannot be used (${String(code)})`;
    throw new ToolError(`Port ${port} ${reason}. Choose another with --port N.`);
  }
}

async function openInBrowser(url: string): Promise<void> {
  const advise = (): void => {
    console.error("No browser could be opened. Open that address yourself.");
  };
  try {
    const opener = await open(url);
    opener.on("error", advise).on("exit", (code) => {
      if (code) advise();
    });
  } catch {
    advise();
  }
}

export function openWorldFile({ world }: StartOptions): WorldFile | undefined {
  return world === undefined ? undefined : new WorldFile(world);
}

/** Ctrl+C, a `kill`, or a closed terminal. npm passes a signal on, so a second one must not cut the saving short. */
function stopSignal(): Promise<unknown> {
  return new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve).on("SIGHUP", resolve));
}

/** Keeps a practice table open until Ctrl+C. */
export async function hostTable(start: Start, { port, openBrowser }: StartOptions, file?: WorldFile): Promise<void> {
  const table = await startOn(start, port);
  const stopped = stopSignal();
  console.log(`The practice table is at ${table.url}`);
  if (file?.world) console.log(`The world is ${file.path}, and changes are saved there.`);
  else if (file) console.log(`There was no ${file.path}, so it starts as the sample world. Changes are saved there.`);
  console.log("Press Ctrl+C to stop.");
  if (openBrowser) await openInBrowser(table.url);
  await stopped;
  await table.close();
}
