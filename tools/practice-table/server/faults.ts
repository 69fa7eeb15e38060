import type { Operation } from "../shared/world";

interface Write extends Operation {
  /** The writer's name. */
  user: string;
}

export interface StoredWrite extends Write {
  /** Its place among all the writes that the server has stored, from 1. */
  serial: number;
  /** The serial number of the last write that its writer had heard of when it sent this one. */
  after: number;
}

interface SocketMessage {
  payload: unknown;
  /** The sender's name. */
  user: string;
}

interface Rule<Subject> {
  /** Which ones it touches; all by default. */
  when?: (subject: Subject) => boolean;
  /** How many it touches; no limit by default. */
  times?: number;
  /** In milliseconds. */
  delay?: number;
}

interface SocketFault extends Rule<SocketMessage> {
  drop?: boolean;
  /** How many extra copies arrive. */
  repeat?: number;
}

interface WriteFault extends Rule<Write> {
  fail?: boolean;
}

function take<Subject, Fault extends Rule<Subject>>(faults: Fault[], subject: Subject): Fault | undefined {
  const fault = faults.find(({ when, times = 1 }) => times > 0 && (when?.(subject) ?? true));
  if (fault?.times) fault.times -= 1;
  return fault;
}

/** Lets a test make the network and the database misbehave. */
export class Faults {
  /** Every write that was stored, oldest first. */
  readonly writes: StoredWrite[] = [];
  /** Every socket message that was sent, dropped ones too. */
  readonly messages: SocketMessage[] = [];
  #socketFaults: SocketFault[] = [];
  #writeFaults: WriteFault[] = [];
  readonly #timers = new Set<NodeJS.Timeout>();

  onSocket(fault: SocketFault): void {
    this.#socketFaults.push({ ...fault });
  }

  onWrite(fault: WriteFault): void {
    this.#writeFaults.push({ ...fault });
  }

  /** Ends all interference, drops what was being delayed and empties both logs. */
  clear(): void {
    this.#socketFaults = [];
    this.#writeFaults = [];
    this.writes.length = this.messages.length = 0;
    for (const timer of this.#timers) clearTimeout(timer);
    this.#timers.clear();
  }

  passMessage(message: SocketMessage, deliver: () => void): void {
    this.messages.push(message);
    const { drop, repeat = 0, delay } = take(this.#socketFaults, message) ?? {};
    if (!drop) for (let copy = 0; copy <= repeat; copy++) this.#after(delay, deliver);
  }

  passWrite(write: Write, proceed: (fail: boolean) => void): void {
    const { fail = false, delay } = take(this.#writeFaults, write) ?? {};
    this.#after(delay, () => {
      proceed(fail);
    });
  }

  #after(delay: number | undefined, work: () => void): void {
    if (delay) this.#timers.add(setTimeout(work, delay));
    else work();
  }
}
