import { FreeRollData } from "../data/free";
import { AttackCardData, CheckData, ReportData } from "../data/messages";
import { reporting } from "../messages";
import { drawCard } from "./card";
import { drawCheck, drawFreeRoll, drawReport } from "./notes";

/**
 * Wherever an attack card has been drawn: the log, a notification, a popout or, on v14, another browser window. Foundry
 * does not say when it drops one, so they are held weakly.
 */
const drawnCards = new Set<WeakRef<Element>>();

/** Draws one of the system's messages, as this user may see it, into its content element. */
export async function drawMessage(message: ChatMessage.Implementation, content: Element): Promise<void> {
  const { system } = message;
  if (system instanceof AttackCardData) {
    drawnCards.add(new WeakRef(content));
    await drawCard(message, content);
  } else if (system instanceof CheckData) await drawCheck(message.id ?? "", system, content);
  else if (system instanceof FreeRollData) await drawFreeRoll(system, content);
  else if (system instanceof ReportData) await drawReport(system, content);
}

/** What a waiting card says depends on who is connected, on settings and on figures, none of which it stores. */
export function redrawWaitingCards(): void {
  // A player's Grab also waits, for its follow-up, until the clock moves on.
  const waiting = `.s12-card[data-state=pending]${game.user.isGM ? "" : ", .s12-card:has([data-ruling=hold])"}`;
  for (const held of drawnCards) {
    const content = held.deref();
    if (!content) drawnCards.delete(held);
    if (!content?.isConnected) continue;
    const message = game.messages.get(content.querySelector<HTMLElement>(waiting)?.dataset.card ?? "");
    if (message) void reporting(() => drawCard(message, content));
  }
}
