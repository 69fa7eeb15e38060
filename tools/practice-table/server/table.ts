import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { WebSocketServer } from "ws";
import type { Data } from "../shared/data";
import type { Generation } from "../shared/protocol";
import { Faults } from "./faults";
import { isLocal, serve } from "./http";
import { Hub } from "./hub";
import { sampleWorld } from "./sample/world";
import type { BuiltSystem } from "./system";
import type { WorldFile } from "./world-file";

export interface ServeOptions {
  /** 0 takes any free port. */
  port: number;
  generation?: Generation;
  /** Where the world comes from and is saved. A file that does not exist yet starts as the sample world. */
  worldFile?: WorldFile;
  /** The system's files will not be rebuilt, so a browser need not ask for them twice. */
  immutable?: boolean;
}

export interface Table {
  url: string;
  /** Interference with the server, and its log of writes. */
  faults: Faults;
  /** A copy of the stored world. */
  world(): Data;
  /** Restores the world that the table started with, changed by `edit` if that is given, and reloads every tab. */
  reset(edit?: (world: Data) => void): void;
  close(): Promise<void>;
}

/** Serves what is already built and read, so that the npm package needs neither vite nor LevelDB. */
export async function serveTable(
  system: BuiltSystem,
  clientDir: string,
  { port, generation = 14, worldFile, immutable = false }: ServeOptions,
): Promise<Table> {
  const faults = new Faults();
  const hub = new Hub(system, worldFile?.world ?? sampleWorld(system), generation, faults, worldFile);
  const server = createServer((request, response) => void serve(request, response, system, clientDir, immutable));
  const sockets = new WebSocketServer({ noServer: true });

  server.on("upgrade", (request, socket, head) => {
    if (!isLocal(request)) return void socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    sockets.handleUpgrade(request, socket, head, (client) => {
      hub.join(client, new URLSearchParams(request.url?.split("?")[1]).get("user"));
    });
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  if (worldFile && !worldFile.world) worldFile.save(hub.world);

  return {
    url: `http://127.0.0.1:${String((server.address() as AddressInfo).port)}/`,
    faults,
    world: () => structuredClone(hub.world),
    reset: (edit) => {
      hub.reset(edit);
    },
    async close() {
      faults.clear();
      for (const client of sockets.clients) client.terminate();
      server.close().closeAllConnections();
      await once(server, "close");
      worldFile?.flush();
    },
  };
}
