import { text } from "../../shared/data";
import { OWNERSHIP } from "../../shared/world";
import { stage } from "../canvas/stage";
import { Document } from "./document";
import { configs, currentUser } from "./registry";
import * as schemas from "./schemas";
import type { User } from "./shapes";

type Script = (...scope: unknown[]) => Promise<unknown>;
const AsyncFunction = (async () => {}).constructor as new (...parametersAndBody: string[]) => Script;

export class Macro extends Document {
  static override documentName = "Macro" as const;
  static override defineSchema = schemas.macro;
  declare type: string;
  declare img: string;
  declare command: string;

  override $level(user: User): number {
    return text(this._source.author) === user.id ? OWNERSHIP.OWNER : super.$level(user);
  }

  get isAuthor(): boolean {
    return this._source.author === currentUser().id;
  }

  get canExecute(): boolean {
    return this.visible;
  }

  async execute(): Promise<unknown> {
    if (!this.canExecute) throw new Error("You do not have permission to run this macro.");
    if (this.type === "chat") return configs.ChatMessage.documentClass.create({ content: this.command });
    const [token] = stage.controlled;
    const { character } = currentUser();
    const script = new AsyncFunction("actor", "token", "character", `{${this.command}\n}`);
    return script.call(this, token?.actor ?? character, token ?? null, character);
  }
}
