/** The two ways to ask for a free roll: `/hero 8d6` in the chat box, and `[[/hero 8d6]]` in any enriched text. */
import { rollFree } from "../../client/free-roll";
import { parseFreeRequest } from "../../rules/record/free-roll";
import { freeRollText } from "../../views/free-roll";
import { client } from "../apps/client";
import { notifyingErrors, t } from "../core/notifications";

const COMMAND = /^\s*\/hero(?:\s(.*))?$/is;
const LINK = /\[\[\/hero(\s[^\]]*)?]](?:{([^}]+)})?/gi;

/** v14's chat box sends paragraphs of HTML. v13's sends plain text, as a macro may on either. */
function plainText(message: string): string {
  if (!/^<p[\s>]/.test(message)) return message;
  return new DOMParser().parseFromString(message.replace(/<\/p>|<br\s*\/?>/g, " $&"), "text/html").body.textContent;
}

/** False tells Foundry that the message has been dealt with. */
function onChatMessage(_log: unknown, message: string): boolean {
  const match = COMMAND.exec(plainText(message));
  if (match) void notifyingErrors(() => rollFree(client, match[1] ?? ""));
  return !match;
}

/** A link that cannot be read stays as it was written, and says why when it is clicked. */
function drawLink([written, typed = "", label = ""]: RegExpMatchArray): Promise<HTMLElement> {
  const request = parseFreeRequest(typed);
  const link = Object.assign(document.createElement("a"), { role: "button", tabIndex: 0 });
  link.className = `segment-twelve s12-roll-link${request ? "" : " is-broken"}`;
  Object.assign(link.dataset, { typed: typed.trim(), label });
  const icon = Object.assign(document.createElement("i"), { inert: true });
  icon.className = `fa-solid fa-${request ? "dice" : "triangle-exclamation"}`;
  link.append(icon, request ? label || `${request.label} ${freeRollText(t, request)}`.trim() : written);
  return Promise.resolve(link);
}

function followLink(this: HTMLElement, event: Event): void {
  if (event instanceof KeyboardEvent && event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  event.stopPropagation();
  void notifyingErrors(() => rollFree(client, this.dataset.typed ?? "", this.dataset.label));
}

/** Text may be shown more than once, and adding the same listener again does nothing. */
function activateLinks(element: HTMLElement): void {
  for (const link of element.querySelectorAll<HTMLElement>(".s12-roll-link")) {
    for (const type of ["click", "keydown"]) link.addEventListener(type, followLink);
  }
}

export function registerFreeRolls(): void {
  const enricher = { id: "segment-twelve-roll", pattern: LINK, enricher: drawLink, onRender: activateLinks };
  CONFIG.TextEditor.enrichers.push(enricher);
  Hooks.on("chatMessage", onChatMessage);
}
