/** The system's messages in the chat. */
import { messageScreen } from "../../client/screens/messages";
import type { ReadonlyMessage } from "../../world/documents";
import { templatePath } from "../../world/system";
import { notifyingErrors } from "../core/notifications";
import { world } from "../readers/world";
import { askReferee } from "../referee/socket";
import { drawCard, listenToCard } from "./card";
import { clickFinished, watchForClicks } from "./held-click";

/**
 * Wherever an attack card has been drawn: the log, a notification, a popout or, on v14, another browser window. Foundry
 * does not say when it drops one, so they are held weakly.
 */
const drawnCards = new Set<WeakRef<Element>>();

async function drawOtherMessage(message: ReadonlyMessage, content: HTMLElement): Promise<void> {
  const screen = messageScreen(world, message);
  if (!screen) return;
  content.innerHTML = await foundry.applications.handlebars.renderTemplate(templatePath(screen.template), {
    ...screen.context,
  });
  content
    .querySelector("[data-reveal]")
    ?.addEventListener("click", () => void notifyingErrors(() => askReferee({ kind: "reveal", card: message.id })));
  content
    .querySelector("[data-intent=undo]")
    ?.addEventListener(
      "click",
      () => void notifyingErrors(() => askReferee({ kind: "undo", card: message.id, revision: 0 })),
    );
}

/** Draws one of the system's messages, as this user may see it, into its content element. */
export async function drawMessage(message: ReadonlyMessage, content: HTMLElement): Promise<void> {
  watchForClicks(content);
  if (message.systemAs("attack")) {
    drawnCards.add(new WeakRef(content));
    listenToCard(message, content);
    await drawCard(message, content);
  } else {
    await drawOtherMessage(message, content);
  }
  await clickFinished();
}

/** Redraws the cards that wait. What they say depends on who is connected, on settings and on figures. */
export function redrawWaitingCards(): void {
  // A player's Grab also waits, for its follow-up, until the clock moves on.
  const waiting = `.s12-card[data-state=pending]${game.user.isGM ? "" : ", .s12-card:has([data-kind=hold])"}`;
  for (const held of drawnCards) {
    const content = held.deref();
    if (!content) drawnCards.delete(held);
    if (!content?.isConnected) continue;
    const message = world.message(content.querySelector<HTMLElement>(waiting)?.dataset.card ?? "");
    if (message) void notifyingErrors(() => clickFinished().then(() => drawCard(message, content)));
  }
}
