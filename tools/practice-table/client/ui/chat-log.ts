import { h } from "../core/html";
import { ChatMessage } from "../documents/chat-message";
import { world } from "../documents/registry";

/** One list of the messages. Each log renders every message for itself. */
export class ChatLog {
  readonly #list = h("ol", { class: "chat-log themed theme-light", "aria-label": "Chat log" });
  readonly scroller = h("div", { class: "pt-scroll", tabindex: 0 }, this.#list);
  queue = Promise.resolve();

  /** The source that each message was last drawn from. A write replaces the source, so a new one means a redraw. */
  readonly #drawn = new Map<ChatMessage, unknown>();
  readonly #elements = new Map<ChatMessage, HTMLElement>();

  /** The log stays at its newest message until the reader scrolls away. */
  #following = true;

  constructor() {
    const { scroller } = this;
    scroller.onscroll = () => {
      this.#following = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 8;
    };
    new ResizeObserver(this.#follow.bind(this)).observe(scroller);
  }

  #follow(): void {
    if (!this.scroller.offsetParent) return;
    this.scroller.removeAttribute("data-unread");
    if (this.#following) this.scroller.scrollTop = this.scroller.scrollHeight;
  }

  async #draw(message: ChatMessage): Promise<void> {
    const old = this.#elements.get(message);
    if (!this.#drawn.has(message) || !message.visible) {
      old?.remove();
      this.#elements.delete(message);
      return;
    }
    const element = await message.renderHTML();
    // Another window does not know this one's custom elements.
    customElements.upgrade(element);
    this.#elements.set(message, element);
    if (old) old.replaceWith(element);
    else this.#list.append(element);
    if (!old && !this.scroller.offsetParent) this.scroller.toggleAttribute("data-unread", true);
    this.#following ||= !old && message.isAuthor;
    this.#follow();
  }

  update(message: ChatMessage): Promise<void> {
    this.queue = this.queue.then(() => this.#draw(message)).catch(console.error);
    return this.queue;
  }

  sync(): void {
    const stored = world.messages.contents.filter((message) => message instanceof ChatMessage);
    for (const message of new Set([...this.#drawn.keys(), ...stored])) {
      if (!world.messages.has(message.id ?? "")) this.#drawn.delete(message);
      else if (this.#drawn.get(message) === message._source) continue;
      else this.#drawn.set(message, message._source);
      void this.update(message);
    }
  }
}
