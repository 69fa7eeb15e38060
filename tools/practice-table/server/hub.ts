import path from "node:path";
import type { WebSocket } from "ws";
import { type Data, messageOf, randomID, type Stored, text } from "../shared/data";
import type { ClientMessage, Generation, IndexEntry, ServerMessage } from "../shared/protocol";
import { children } from "../shared/world";
import { commit } from "./database";
import type { Faults } from "./faults";
import { parseMessage } from "./messages";
import type { BuiltSystem } from "./system";
import type { WorldFile } from "./world-file";

type WriteMessage = Extract<ClientMessage, { kind: "write" }>;

function send(socket: WebSocket, message: ServerMessage): void {
  socket.send(JSON.stringify(message));
}

function indexEntry({ _id, name, img, type }: Stored): IndexEntry {
  return { _id, name: text(name), img: text(img), type: text(type) };
}

/** Holds the world and carries messages between its tabs. */
export class Hub {
  world: Data;
  readonly #seats = new Map<WebSocket, Stored>();
  #lastSerial = 0;

  constructor(
    private readonly system: BuiltSystem,
    private readonly original: Data,
    private generation: Generation,
    private readonly faults: Faults,
    private readonly file?: WorldFile,
  ) {
    this.world = { id: randomID(), ...structuredClone(original) };
  }

  reset(edit?: (world: Data) => void): void {
    this.file?.backUp();
    // A new id, so that tabs forget their client settings too.
    this.world = { ...structuredClone(this.original), id: randomID() };
    edit?.(this.world);
    this.file?.save(this.world);
    this.faults.clear();
    this.#reloadAll();
  }

  join(socket: WebSocket, name: string | null): void {
    socket.on("error", () => {
      socket.terminate();
    });
    const users = children(this.world, "User");
    const user = name ? users.find((candidate) => candidate.name === name) : users[0];
    if (!user) {
      const seats = users.map((other) => text(other.name)).join(", ");
      send(socket, { kind: "turnedAway", reason: `There is no seat named "${name ?? ""}". The seats are: ${seats}.` });
      return;
    }

    this.#announce(user, true);
    this.#seats.set(socket, user);
    send(socket, {
      kind: "welcome",
      generation: this.generation,
      manifest: this.system.manifest,
      world: this.world,
      worldFile: this.file ? path.basename(this.file.path) : null,
      indexes: Object.fromEntries([...this.system.packs].map(([pack, entries]) => [pack, entries.map(indexEntry)])),
      userId: user._id,
      connected: [...this.#seats.values()].map(({ _id }) => _id),
    });
    socket.on("message", (json: Buffer) => {
      const message = parseMessage(json.toString());
      if (!message) socket.close(1003, "Malformed message.");
      else if (this.#seats.has(socket)) this.#receive(socket, user, message);
    });
    socket.on("close", () => {
      if (this.#seats.delete(socket)) this.#announce(user, false);
    });
  }

  /** A user's second tab neither connects nor disconnects them. */
  #announce(user: Stored, connected: boolean): void {
    if (![...this.#seats.values()].includes(user)) this.#broadcast({ kind: "presence", userId: user._id, connected });
  }

  #broadcast(message: ServerMessage, except?: WebSocket): void {
    for (const socket of this.#seats.keys()) if (socket !== except) send(socket, message);
  }

  #reloadAll(): void {
    this.#broadcast({ kind: "reload" });
    this.#seats.clear();
  }

  #receive(socket: WebSocket, user: Stored, message: ClientMessage): void {
    const { manifest } = this.system;
    switch (message.kind) {
      case "write":
        this.#write(socket, user, message);
        break;
      case "socket": {
        const { channel, payload } = message;
        if (!manifest.socket || channel !== `system.${manifest.id}`) break;
        this.faults.passMessage({ payload, user: text(user.name) }, () => {
          this.#broadcast({ kind: "socket", channel, payload, userId: user._id }, socket);
        });
        break;
      }
      case "targets":
        this.#broadcast({ ...message, userId: user._id }, socket);
        break;
      case "generation":
        this.generation = message.generation;
        this.#reloadAll();
        break;
      case "reset":
        try {
          this.reset();
        } catch (error) {
          console.error(`The table was not reset, since no copy of the world could be kept. ${messageOf(error)}`);
        }
    }
  }

  #write(socket: WebSocket, user: Stored, { request, operation: requested, after }: WriteMessage): void {
    this.faults.passWrite({ ...requested, user: text(user.name) }, (fail) => {
      try {
        if (fail) throw new Error("The database could not store the change.");
        const operation = commit(this.world, this.system.manifest, user, requested);
        this.file?.save(this.world);
        const serial = ++this.#lastSerial;
        this.faults.writes.push({ ...operation, user: text(user.name), serial, after });
        this.#broadcast({ kind: "written", operation, userId: user._id, serial }, socket);
        send(socket, { kind: "written", operation, userId: user._id, serial, request });
      } catch (error) {
        send(socket, { kind: "refused", request, reason: messageOf(error) });
      }
    });
  }
}
