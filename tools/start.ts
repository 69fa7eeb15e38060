import open from "open";
import { buildSystem } from "./build";
import { ToolError } from "./errors";
import { DIST } from "./paths";
import { startTable } from "./practice-table";
import { startOptions } from "./start-options";

async function startOn(port: number): ReturnType<typeof startTable> {
  try {
    return await startTable({ systemDir: DIST, port });
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (syscall !== "listen") throw error;
    const reason = code === "EADDRINUSE" ? "is already in use" : `cannot be used (${String(code)})`;
    throw new ToolError(`Port ${port} ${reason}. Choose another with: npm start -- --port N`);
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

export async function main(args: string[]): Promise<void> {
  const { port, openBrowser } = startOptions(args);
  console.error("Building the system...");
  await buildSystem();
  const table = await startOn(port);
  const stopped = new Promise((resolve) => process.once("SIGINT", resolve).once("SIGTERM", resolve));
  console.log(`The practice table is at ${table.url}`);
  console.log("Press Ctrl+C to stop.");
  if (openBrowser) await openInBrowser(table.url);
  await stopped;
  await table.close();
}
