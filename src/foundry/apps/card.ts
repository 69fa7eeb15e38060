import { RULINGS } from "../../rules/attack/calls";
import type { Card } from "../../rules/card/card";
import { mayApply } from "../../rules/card/rights";
import { isOneOf } from "../../rules/words";
import { cardView } from "../../views/card/card";
import type { CardViewer } from "../../views/card/viewer";
import { makeCall, strayVictims } from "../actions/calls";
import { reporting, t } from "../messages";
import { cardOf, tokenAt } from "../read/documents";
import { isInHand } from "../read/grip";
import { mayUndo, standingOf } from "../referee/rights";
import { askReferee } from "../referee/socket";
import { identify, isInView } from "../secrets";
import { applyMode } from "../settings";
import { templatePath } from "../system";
import { isDoubleClick } from "./keys";

type Message = ChatMessage.Implementation;

const { loadTemplates, renderTemplate } = foundry.applications.handlebars;

/** The folds that this user has open, and the misses that they have asked about. Every update draws a card afresh. */
const unfolded = new Set<string>();
const asked = new Set<string>();

let partials: Promise<unknown> | undefined;

function viewerOf(message: Message, card: Card): CardViewer {
  const { user } = game;
  return {
    isGM: user.isGM,
    isAuthor: message.isAuthor,
    mayUndo: mayUndo(user, message, card),
    gmConnected: Boolean(game.users.activeGM),
    identify,
    isInView: (uuid) => {
      const token = tokenAt(uuid);
      return token ? isInView(token) : user.isGM;
    },
    mayApply: ({ part, figure }) => mayApply(applyMode(), part, standingOf(user, message, card, figure.token)),
    isInHand: (row) => isInHand(card, row),
    strays: (row) => (user.isGM && asked.has(`${message.id ?? ""}:${row}`) ? strayVictims(card, row) : null),
  };
}

/** A button acts on the revision that it was drawn for, not on whatever the card has become. */
async function press(message: Message, content: Element, button: DOMStringMap): Promise<void> {
  const { cardAction, part, target, ruling, victim } = button;
  const about = { card: message.id ?? "", revision: Number(button.revision) };
  if (cardAction === "apply") await askReferee({ kind: "apply", ...about, parts: part ? Number(part) : "all" });
  else if (cardAction === "undo") await askReferee({ kind: "undo", ...about });
  else if (isOneOf(RULINGS, ruling))
    await makeCall(message, about.revision, { target: Number(target), ruling, ...(victim && { victim }) });
  else {
    asked.add(`${about.card}:${Number(target)}`);
    await drawCard(message, content);
  }
}

/** Draws a card, as this user may see it, into a message's content element. */
export async function drawCard(message: Message, content: Element): Promise<void> {
  await (partials ??= loadTemplates(["row", "call", "faces"].map((name) => templatePath(`card/${name}`))));
  const card = cardOf(message);
  const id = message.id ?? "";
  const view = card && cardView(t, card, id, viewerOf(message, card));
  content.innerHTML = await renderTemplate(templatePath("card/attack"), { id, revision: card?.revision, view });

  for (const button of content.querySelectorAll<HTMLElement>("[data-card-action]")) {
    button.addEventListener("click", (event) => {
      if (!isDoubleClick(event)) void reporting(() => press(message, content, button.dataset));
    });
  }
  content.querySelectorAll("details").forEach((fold, index) => {
    const key = `${id}:${String(index)}`;
    fold.open = unfolded.has(key);
    fold.addEventListener("toggle", () => (fold.open ? unfolded.add(key) : unfolded.delete(key)));
  });
}
