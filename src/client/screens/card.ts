/** An attack card in the chat: what this user may see of it, and its buttons. */
import type { CardActionRequest } from "../../referee/intents";
import { figureDeciding, mayUndo, rightsOf } from "../../referee/rights";
import { throwAfterGrab } from "../../rules/attack/melee";
import type { Point } from "../../rules/core/geometry";
import { isOneOf } from "../../rules/core/one-of";
import { type Card, resolveAsStored } from "../../rules/record/card";
import type { CardRow } from "../../rules/record/input";
import { mayApply } from "../../rules/record/rights";
import { CARD_ACTIONS } from "../../rules/resolve/card-actions";
import { amendmentOf, amendPrompt, readAmendment } from "../../views/card/amend";
import { type CardView, cardView } from "../../views/card/card";
import type { CardViewer } from "../../views/card/viewer";
import { cardOf, mayFollowUpGrab, resolvedForRework, strayVictims, usesPhase } from "../../world/cards";
import type { ReadonlyMessage, World } from "../../world/documents";
import { Refusal } from "../../world/refusal";
import { identify, isInView } from "../../world/secrets";
import { figureOnMap } from "../../world/terrain";
import { pickLanding } from "../attack/request";
import type { Client, Dataset } from "../client";

function viewerOf(world: World, message: ReadonlyMessage, card: Card, missesAsked: readonly number[]): CardViewer {
  const { user } = world;
  const rightsTo = rightsOf(world, user, message, card);
  const resolved = user.isGM && missesAsked.length > 0 ? resolveAsStored(card) : null;
  return {
    isGM: user.isGM,
    isAuthor: message.author === user,
    mayUndo: mayUndo(world, user, message, card),
    usesPhase: usesPhase(world, message.id),
    gmConnected: world.gmConnected,
    identify: (figure) => identify(world, figure),
    isInView: (uuid) => {
      const token = world.token(uuid);
      return token ? isInView(world, token) : user.isGM;
    },
    mayApply: (each) => mayApply(world.settings.applyMode, each.part, rightsTo(figureDeciding(card, each))),
    isInHand: (row) => mayFollowUpGrab(world, card, row),
    strays: (row) => (resolved && missesAsked.includes(row) ? strayVictims(world, resolved, row) : null),
  };
}

/** `missesAsked` are the rows for which the GM has asked who stands where the miss went. */
export function viewOfCard(
  world: World,
  message: ReadonlyMessage,
  card: Card,
  missesAsked: readonly number[] = [],
): CardView {
  return cardView(world.t, card, viewerOf(world, message, card, missesAsked));
}

export function cardContext(world: World, message: ReadonlyMessage, missesAsked: readonly number[]): object {
  const { id } = message;
  const card = cardOf(message);
  const view = card && viewOfCard(world, message, card, missesAsked);
  return { id, revision: card?.revision, view };
}

function pickThrow(client: Client, row: CardRow): Promise<Point | null> {
  const { world } = client;
  const { reach } = throwAfterGrab(row.plan, { kg: row.targetPlan.target.kg, away: true });
  const thrower = world.token(row.attacker.token);
  const { place } = thrower ? figureOnMap(thrower) : row.plan.situation.attacker;
  return pickLanding(client, world.token(row.figure.token), place, reach);
}

/** Asks the referee for a card action. An amendment needs a form first, and a throw needs a spot. */
async function requestAction(client: Client, id: string, revision: number, action: CardActionRequest): Promise<void> {
  const { world } = client;
  const { t } = world;
  if (!world.gmConnected) throw new Refusal(t, "noGM");
  const card = cardOf(world.message(id));
  if (!card) throw new Refusal(t, "cardGone");
  const { input, rows } = resolvedForRework(world, card);
  const row = rows.find((each) => each.id === action.target);
  const ask = (more: Partial<CardActionRequest>, at = revision): Promise<void> =>
    client.askReferee({ kind: "cardAction", card: id, revision: at, action: { ...action, ...more } });

  if (row && action.kind === "amend") {
    return client.prompt({
      figure: row.figure,
      heading: t("amend.heading"),
      verb: t("amend.verb"),
      answers: { ...amendmentOf(input, row) },
      view: (answers) => amendPrompt(t, answers),
      submit: async (answers) => {
        await ask({ amend: readAmendment(answers) }, cardOf(world.message(id))?.revision);
        return true;
      },
    });
  }
  const takesBack = input.actions.some(({ target, kind }) => target === action.target && kind === action.kind);
  if (!row || action.kind !== "throwAway" || takesBack) return ask({});
  const spot = await pickThrow(client, row);
  if (spot) await ask({ spot });
}

/** The row whose miss a button asks about, or null if it is a button for the referee. */
export function missAskedBy({ intent, kind, target }: Dataset): number | null {
  return intent === "cardAction" && !isOneOf(CARD_ACTIONS, kind) ? Number(target) : null;
}

/** Sends a button's intent with the revision that the button bears, so the referee can tell if it comes too late. */
export async function pressOnCard(client: Client, card: string, button: Dataset): Promise<void> {
  const { intent, part, target, kind, victim, which } = button;
  const revision = Number(button.revision);
  if (intent === "apply")
    return client.askReferee({ kind: "apply", card, revision, parts: part ? Number(part) : "all" });
  if (intent === "undo") return client.askReferee({ kind: "undo", card, revision });
  if (!isOneOf(CARD_ACTIONS, kind)) return;
  const action = { target: Number(target), kind, ...(victim && { victim }), ...(which && { which: Number(which) }) };
  return requestAction(client, card, revision, action);
}
