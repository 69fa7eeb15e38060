import type { ReadonlyUser } from "../../src/world/documents";
import { makeWrite, type Write, type Writer } from "../../src/world/writes";

interface Connection {
  readonly gmConnected: boolean;
  disconnectGM(): void;
}

/** Makes one of a decision's writes go wrong, and lists those that are made. */
export class Faults {
  readonly written: Write["kind"][] = [];
  private planned: { kind: Write["kind"]; dropsGM: boolean } | null = null;

  constructor(private readonly store: Connection) {}

  /** The next write of this kind throws. */
  failAt(kind: Write["kind"]): void {
    this.planned = { kind, dropsGM: false };
  }

  /** The GM drops out just before the next write of this kind, and writes nothing until `store.connectGM()`. */
  dropGMAt(kind: Write["kind"]): void {
    this.planned = { kind, dropsGM: true };
  }

  watch(user: ReadonlyUser, writer: Writer): Writer {
    const attempt = (write: Write) => {
      const fault = this.planned?.kind === write.kind ? this.planned : null;
      if (fault) this.planned = null;
      if (fault?.dropsGM) this.store.disconnectGM();
      if (user.isGM && !this.store.gmConnected) throw new Error("The GM has dropped out");
      if (fault) throw new Error("The write failed");
      this.written.push(write.kind);
      return makeWrite(writer, write);
    };
    return new Proxy(writer, { get: () => attempt });
  }
}
