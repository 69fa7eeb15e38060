import { type Data, text } from "../../shared/data";
import { OWNERSHIP } from "../../shared/world";
import { stage } from "../canvas/stage";
import { enrichHTML } from "../core/enrich";
import { Hooks } from "../core/hooks";
import { cleanHTML, h, iconButton, parseHTML } from "../core/html";
import { Roll } from "../core/roll";
import { session } from "../core/session";
import { chatModes } from "../core/settings";
import { violation } from "../core/strict";
import type { Veto } from "../data/type-data-model";
import { Document } from "./document";
import { currentUser, world } from "./registry";
import * as schemas from "./schemas";
import type { Actor, TokenDocument, User } from "./shapes";

interface Speaker {
  scene: string | null;
  actor: string | null;
  token: string | null;
  alias: string;
}

function audience(options: Data): Data {
  const { key, choices } = chatModes();
  const mode = text(options[key]);
  if (["rollMode", "messageMode"].some((name) => options[name] && (name !== key || !(mode in choices)))) {
    throw violation(`In this generation the option is ${key}, one of: ${Object.keys(choices).join(", ")}.`);
  }
  const gms = world.users.filter((user) => user.isGM).map((user) => user.id);
  if (mode.startsWith("self")) return { whisper: [session.userId] };
  return /^(gm|blind)/.test(mode) ? { whisper: gms, blind: mode.startsWith("blind") } : {};
}

export class ChatMessage extends Document {
  static override documentName = "ChatMessage" as const;
  static override defineSchema = schemas.message;
  declare content: string;
  declare flavor: string;
  declare timestamp: number;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];

  /** Given only an actor, it speaks under the actor's name; given nothing, as the selected token. */
  static getSpeaker({ actor, token, alias }: { actor?: Actor; token?: TokenDocument; alias?: string } = {}): Speaker {
    const figure = token ?? (actor ? actor.token : [...stage.controlled][0]?.document);
    const speaking = figure?.actor ?? actor ?? currentUser().character;
    return {
      scene: (figure?.parent ?? stage.scene)?.id ?? null,
      actor: speaking?.id ?? null,
      token: figure?.id ?? null,
      alias: alias ?? (figure ?? speaking ?? currentUser()).name,
    };
  }

  protected override $build(data: Data): Data {
    const rolls = ((data.rolls ?? []) as unknown[]).map((roll) =>
      typeof roll === "string" ? roll : JSON.stringify(roll),
    );
    return super.$build({
      ...data,
      rolls,
      content: cleanHTML(text(data.content)),
      flavor: cleanHTML(text(data.flavor)),
    });
  }

  protected override $show({ author, rolls, ...values }: Data): void {
    super.$show({ ...values, rolls: (rolls as string[]).map((json) => Roll.fromJSON(json)) });
  }

  override $level(user: User): number {
    return this._source.author === user.id ? OWNERSHIP.OWNER : OWNERSHIP.NONE;
  }

  get author(): User | null {
    return world.users.get(text(this._source.author)) ?? null;
  }

  get isAuthor(): boolean {
    return this._source.author === session.userId;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  get alias(): string {
    return this.speaker.alias || (this.author?.name ?? "");
  }

  /** A whisper with rolls shows to everyone, as a placeholder. */
  override get visible(): boolean {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(session.userId);
  }

  get isContentVisible(): boolean {
    if (!this.isRoll || this.whisper.length === 0) return this.visible;
    return this.whisper.includes(session.userId) || (this.isAuthor && !this.blind);
  }

  override async _preCreate(data: Data, options: Data, user: User): Veto {
    if (this.rolls.some((roll) => roll.total === undefined)) throw violation("A message's rolls must be evaluated.");
    this.updateSource(audience(options));
    return super._preCreate(data, options, user);
  }

  private $body(enriched: string): Node[] {
    if (!this.isContentVisible) return [h("p", {}, `${this.author?.name ?? "Someone"} privately rolled some dice.`)];
    const content = parseHTML(enriched);
    if (!this.isRoll || content.childElementCount > 0) return [content];
    return this.rolls.map(({ formula, total }) => h("div", { class: "dice-roll" }, `${formula} = ${String(total)}`));
  }

  async renderHTML(): Promise<HTMLElement> {
    const enriched = await enrichHTML(this.content);
    const classes = ["chat-message", "message", this.whisper.length > 0 && "whisper", this.blind && "blind"];
    const time = new Date(this.timestamp).toLocaleTimeString([], { timeStyle: "short" });
    const recipients = this.whisper.map((id) => world.users.get(id)?.name).join(", ");
    const header = h(
      "header",
      { class: "message-header" },
      h("h4", { class: "message-sender" }, this.isContentVisible ? this.alias : this.author?.name),
      h("time", { class: "message-timestamp" }, time),
      currentUser().isGM && iconButton("trash", "Delete message", () => this.delete()),
      recipients && this.isContentVisible && h("span", { class: "whisper-to" }, `To: ${recipients}`),
      this.flavor && this.isContentVisible && h("span", { class: "flavor-text" }, parseHTML(this.flavor)),
    );
    const attributes = { class: classes.filter(Boolean).join(" "), "data-message-id": this.id ?? "" };
    const element = h("li", attributes, header, h("div", { class: "message-content" }, ...this.$body(enriched)));
    Hooks.callAll("renderChatMessageHTML", this, element, {});
    return element;
  }
}
