import { h } from "../core/html";
import { isV14, watch } from "../core/session";
import { chatModes, readSetting, writeSetting } from "../core/settings";
import type { ChatMessage } from "../documents/chat-message";
import { chatBox } from "./chat-box";
import { ChatLog } from "./chat-log";
import { firstSteps } from "./help";

const sidebarLog = new ChatLog();

/** The sidebar's, and a detached one while its window is open. */
const logs = new Set([sidebarLog]);
let detached: Window | null = null;

export async function updateMessage(message: ChatMessage): Promise<void> {
  await Promise.all([...logs].map((log) => log.update(message)));
}

/** Resolves once the messages that are waiting have been drawn. */
export const chatDrawn = (): Promise<void> => sidebarLog.queue;

function sync(): void {
  for (const log of logs) log.sync();
}

/** v14 can show the log in another browser window, where the global `document` does not reach. */
export function detachChat(): void {
  if (!isV14()) return;
  detached?.close();
  const popup = window.open("", "", "popup,width=320,height=640");
  detached = popup;
  if (!popup) return;

  const log = new ChatLog();
  const styles = document.querySelectorAll("style, link[rel=stylesheet]");
  popup.document.title = "Chat";
  popup.document.head.append(...[...styles].map((style) => style.cloneNode(true)));
  popup.document.body.className = `${document.body.className} pt-column`;
  popup.document.body.append(log.scroller);
  popup.addEventListener("pagehide", () => logs.delete(log));
  window.addEventListener("pagehide", popup.close.bind(popup));
  logs.add(log);
  log.sync();
}

function modePicker(): HTMLElement {
  const { key, choices } = chatModes();
  const options = Object.entries(choices).map(([value, label]) =>
    h("option", { value, selected: value === readSetting(`core.${key}`) }, label),
  );
  const select = h("select", { id: "pt-roll-mode" }, ...options);
  select.onchange = () => writeSetting(`core.${key}`, select.value);
  return h("div", { class: "pt-row", style: "gap: 6px" }, h("label", { for: select.id }, "Roll mode"), select);
}

export function chatPanel(): HTMLElement[] {
  sidebarLog.scroller.append(firstSteps());
  watch(["documents"], sync);
  return [sidebarLog.scroller, h("div", { class: "pt-foot" }, modePicker(), chatBox())];
}
