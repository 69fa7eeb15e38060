import type { ReadonlyUser } from "../../src/world/documents";
import { makeWrite, type Write, type Writer } from "../../src/world/writes";

interface Connection {
  readonly gmConnected: boolean;
  disconnectGM(): void;
}

/** Makes one of a decision's writes go wrong, and lists those that are made. */
export class Faults {
  readonly written: Write["kind"][] = [];
  private planned: { kind: Write["kind"]; skip: number; times: number; then: () => void } | null = null;

  constructor(private readonly store: Connection) {}

  /** A write of this kind throws, once `skip` of them have been made. So do the next, up to `times` in all. */
  failAt(kind: Write["kind"], skip = 0, times = 1): void {
    const then = () => {
      throw new Error("The write failed");
    };
    this.planned = { kind, skip, times, then };
  }

  /** The GM drops out just before such a write, and writes nothing until `store.connectGM()`. */
  dropGMAt(kind: Write["kind"], skip = 0): void {
    this.before(kind, () => this.store.disconnectGM(), skip);
  }

  /** Something else happens just before such a write. */
  before(kind: Write["kind"], then: () => void, skip = 0): void {
    this.planned = { kind, skip, times: 1, then };
  }

  watch(user: ReadonlyUser, writer: Writer): Writer {
    const attempt = (write: Write) => {
      const { planned } = this;
      if (planned?.kind === write.kind && planned.skip-- <= 0 && planned.times-- > 0) planned.then();
      if (user.isGM && !this.store.gmConnected) throw new Error("The GM has dropped out");
      this.written.push(write.kind);
      return makeWrite(writer, write);
    };
    return new Proxy(writer, { get: () => attempt });
  }
}
