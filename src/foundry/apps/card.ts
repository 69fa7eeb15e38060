import { RULINGS } from "../../rules/attack/resolve";
import type { Card } from "../../rules/card/card";
import { mayApply } from "../../rules/card/rights";
import { isOneOf } from "../../rules/words";
import { cardView } from "../../views/card/card";
import type { CardViewer } from "../../views/card/viewer";
import { reporting, t } from "../messages";
import { actorAt, cardOf, isUnseen, sightOf, tokenAt } from "../read/documents";
import type { Intent } from "../referee/intents";
import { mayUndo, standingOf } from "../referee/rights";
import { askReferee } from "../referee/socket";
import { applyMode } from "../settings";
import { templatePath } from "../system";
import { isDoubleClick } from "./keys";

type Message = ChatMessage.Implementation;

/** The folds that this user has open. Every update draws a card afresh, which would close them. */
const unfolded = new Set<string>();

function viewerOf(message: Message, card: Card): CardViewer {
  const { user } = game;
  return {
    isGM: user.isGM,
    mayUndo: mayUndo(user, message, card),
    gmConnected: Boolean(game.users.activeGM),
    parts: [card.record.attacker, ...card.record.targets].map((figure, part) => {
      const actor = actorAt(figure.token);
      const standing = standingOf(user, message, card, part);
      const token = tokenAt(figure.token);
      const stillHidden = figure.hidden && (!token || isUnseen(token));
      return {
        ...sightOf(actor),
        concealed: stillHidden && !user.isGM && !standing.ownsFigure,
        gone: !actor,
        mayApply: mayApply(applyMode(), part, standing),
      };
    }),
  };
}

/** A button acts on the revision that it was drawn for, not on whatever the card has become. */
function intentOf(card: string, { cardAction, revision, part, target, ruling }: DOMStringMap): Intent | null {
  const about = { card, revision: Number(revision) };
  if (cardAction === "apply") return { kind: "apply", ...about, parts: part ? Number(part) : "all" };
  if (cardAction === "undo") return { kind: "undo", ...about };
  return isOneOf(RULINGS, ruling) ? { kind: "rule", ...about, call: { target: Number(target), ruling } } : null;
}

/** Draws a card, as this user may see it, into a message's content element. */
export async function drawCard(message: Message, content: Element): Promise<void> {
  const card = cardOf(message);
  const id = message.id ?? "";
  const view = card && cardView(t, card, id, viewerOf(message, card));
  const context = { id, revision: card?.revision, view };
  content.innerHTML = await foundry.applications.handlebars.renderTemplate(templatePath("card/attack"), context);

  for (const button of content.querySelectorAll<HTMLElement>("[data-card-action]")) {
    button.addEventListener("click", (event) => {
      const intent = isDoubleClick(event) ? null : intentOf(id, button.dataset);
      if (intent) void reporting(() => askReferee(intent));
    });
  }
  content.querySelectorAll("details").forEach((fold, index) => {
    const key = `${id}:${String(index)}`;
    fold.open = unfolded.has(key);
    fold.addEventListener("toggle", () => (fold.open ? unfolded.add(key) : unfolded.delete(key)));
  });
}
