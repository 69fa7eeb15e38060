/** The system's messages in the chat. */
import { messageScreen, pressOnMessage } from "../../client/screens/messages";
import type { ReadonlyMessage } from "../../world/documents";
import { templatePath } from "../../world/system";
import { notifyingErrors } from "../core/notifications";
import { world } from "../readers/world";
import { drawCard, listenToCard } from "./card";
import { client } from "./client";
import { clickFinished, watchForClicks } from "./held-click";
import { isDoubleClick } from "./keys";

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
  for (const button of content.querySelectorAll("button")) {
    button.addEventListener("click", (event) => {
      if (!isDoubleClick(event)) void notifyingErrors(() => pressOnMessage(client, message.id, button.dataset));
    });
  }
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

/** How many of the latest cards may offer Undo or not by what the Combat stores. */
const LATEST_CARDS = 12;

function latestCards(): Set<string | null> {
  const cards = game.messages.contents.filter(({ type }) => type === "attack");
  return new Set(cards.slice(-LATEST_CARDS).map(({ id }) => id));
}

/** Every card, or those that the clock can change: the ones that wait, and the latest. */
export type CardsToCheck = "all" | "current";

/** Redraws those of the cards that would now say something else. */
export async function redrawCards(which: CardsToCheck): Promise<void> {
  await clickFinished();
  // A player's Grab also waits, for its follow-up, until the clock moves on.
  const waiting = `[data-state=pending]${game.user.isGM ? "" : ", :has([data-kind=hold])"}`;
  const latest = latestCards();
  for (const held of drawnCards) {
    const content = held.deref();
    if (!content) drawnCards.delete(held);
    if (!content?.isConnected) continue;
    const card = content.querySelector<HTMLElement>(".s12-card");
    const message = world.message(card?.dataset.card ?? "");
    if (message && (which === "all" || latest.has(message.id) || card?.matches(waiting)))
      void notifyingErrors(() => drawCard(message, content));
  }
}
