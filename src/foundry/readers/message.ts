import type { MessageSystems, ReadonlyMessage, ReadonlyUser } from "../../world/documents";
import { MESSAGE_MODELS } from "../data/messages";
import type { Readers } from "./readers";

/** A Foundry ChatMessage, read as a `ReadonlyMessage`. */
export class MessageReader implements ReadonlyMessage {
  constructor(
    private readonly document: ChatMessage.Implementation,
    private readonly read: Readers,
  ) {}

  get id(): string {
    return this.document.id ?? "";
  }

  get author(): ReadonlyUser | null {
    const { author } = this.document;
    return author ? this.read.user(author) : null;
  }

  get whisper(): string[] {
    return this.document.whisper.filter((id) => id !== null);
  }

  get blind(): boolean {
    return this.document.blind;
  }

  systemAs<Type extends keyof MessageSystems>(type: Type): MessageSystems[Type] | null {
    const system: unknown = this.document.system;
    const model: abstract new (...args: never[]) => object = MESSAGE_MODELS[type];
    return system instanceof model ? (system as MessageSystems[Type]) : null;
  }
}
