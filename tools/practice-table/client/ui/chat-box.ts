import { Hooks } from "../core/hooks";
import { escapeHTML, h } from "../core/html";
import { notifications } from "../core/notifications";
import { isV14 } from "../core/session";
import { strict } from "../core/strict";
import { ChatMessage } from "../documents/chat-message";
import { configs } from "../documents/registry";

async function send(typed: string): Promise<void> {
  const content = isV14() ? `<p>${escapeHTML(typed)}</p>` : typed;
  const speaker = ChatMessage.getSpeaker();
  if (!Hooks.call("chatMessage", strict("ChatLog", {}), content, { speaker })) return;
  if (typed.startsWith("/")) notifications.warn("The practice table knows only the system's own chat commands.");
  else await configs.ChatMessage.documentClass.create({ content, speaker });
}

export function chatBox(): HTMLElement {
  const input = h("input", {
    type: "text",
    "aria-label": "Chat message",
    placeholder: "Say something, or /command",
    autocomplete: "off",
  });
  input.onkeydown = (event) => {
    const typed = input.value.trim();
    if (event.key !== "Enter" || !typed) return;
    // The same press would otherwise submit any form that the message opens.
    event.preventDefault();
    input.value = "";
    send(typed).catch(console.error);
  };
  return input;
}
