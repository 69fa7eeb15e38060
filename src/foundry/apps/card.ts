/** An attack card in the chat: drawing it, and its buttons. */
import { cardContext, missAskedBy, pressOnCard } from "../../client/screens/card";
import type { ReadonlyMessage } from "../../world/documents";
import { templatePath } from "../../world/system";
import { notifyingErrors } from "../core/notifications";
import { world } from "../readers/world";
import { client } from "./client";
import { isDoubleClick } from "./keys";
import { morphContent } from "./morph";

const { loadTemplates, renderTemplate } = foundry.applications.handlebars;

const BUTTON = "[data-intent]";

/** How long a click waits for the answer to the one before it, which may be lost. */
const PATIENCE_MS = 2000;

/** What this user has done to a card that no document keeps, since every update draws it afresh. */
interface LocalState {
  /** The open folds, by their places on the card. */
  unfolded: Set<number>;
  /** The rows for which the GM has asked where the miss went. */
  missesAsked: number[];
  /** The latest click, until the referee has answered it. */
  lastClick?: Promise<void>;
}

const states = new WeakMap<ReadonlyMessage, LocalState>();

function localState(message: ReadonlyMessage): LocalState {
  const state = states.get(message) ?? { unfolded: new Set<number>(), missesAsked: [] };
  states.set(message, state);
  return state;
}

let partials: Promise<unknown> | undefined;

function contextOf(message: ReadonlyMessage): object {
  return cardContext(world, message, localState(message).missesAsked);
}

/** The card inside an element that is in no page. */
async function render(message: ReadonlyMessage, context = contextOf(message)): Promise<HTMLElement> {
  await (partials ??= loadTemplates(["row", "action", "faces"].map((name) => templatePath(`card/${name}`))));
  const { unfolded } = localState(message);
  const holder = document.createElement("div");
  holder.innerHTML = await renderTemplate(templatePath("card/attack"), { ...context });
  holder.querySelectorAll("details").forEach((fold, index) => (fold.open = unfolded.has(index)));
  return holder;
}

/** The context that was last drawn into each content element, as JSON. */
const drawn = new WeakMap<Element, string>();

/** Draws a card, as this user may see it, into a message's content element, unless that shows it already. */
export async function drawCard(message: ReadonlyMessage, content: Element): Promise<void> {
  const context = contextOf(message);
  const json = JSON.stringify(context);
  if (drawn.get(content) === json) return;
  drawn.set(content, json);
  const fresh = await render(message, context).catch((error: unknown) => {
    drawn.delete(content);
    throw error;
  });
  // A later drawing may have overtaken this one.
  if (drawn.get(content) === json) morphContent(content, fresh);
}

/** What a button does and whether it is pressed in, whichever revision it was drawn for. */
function meaningOf({ dataset, ariaPressed }: HTMLElement): string {
  const { intent, part, target, kind, victim, which } = dataset;
  return JSON.stringify([intent, part, target, kind, victim, which, ariaPressed]);
}

/** A click may fall on a drawing that is about to be replaced. It counts if the card still offers the same thing. */
async function press(message: ReadonlyMessage, content: Element, clicked: HTMLElement): Promise<void> {
  const row = missAskedBy(clicked.dataset);
  if (row !== null) {
    localState(message).missesAsked.push(row);
    return drawCard(message, content);
  }
  const meaning = meaningOf(clicked);
  await Promise.race([localState(message).lastClick, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  const offered = [...(await render(message)).querySelectorAll<HTMLElement>(BUTTON)];
  const button = offered.find((each) => meaningOf(each) === meaning);
  if (button) await pressOnCard(client, message.id, button.dataset);
}

/** Listens on the content element, which outlives the system's own redraws. */
export function listenToCard(message: ReadonlyMessage, content: HTMLElement): void {
  content.addEventListener("click", (event) => {
    const button = (event.target as Element).closest<HTMLElement>(BUTTON);
    if (!button || isDoubleClick(event)) return;
    localState(message).lastClick = notifyingErrors(() => press(message, content, button));
  });
  const noteFold = ({ target }: Event): void => {
    const fold = target as HTMLDetailsElement;
    const place = [...content.querySelectorAll("details")].indexOf(fold);
    const { unfolded } = localState(message);
    if (fold.open) unfolded.add(place);
    else unfolded.delete(place);
  };
  // This event does not bubble.
  content.addEventListener("toggle", noteFold, true);
}
