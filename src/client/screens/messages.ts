/** The chat messages that are not attacks. */
import { TIERS } from "../../rules/character/tiers";
import { readPhaseUses } from "../../rules/clock/phase-uses";
import { readReport } from "../../rules/clock/report";
import { isOneOf } from "../../rules/core/one-of";
import { isMade, readCheck } from "../../rules/record/check";
import { checkView } from "../../views/check";
import { reportView } from "../../views/clock/report";
import type { MessageSystems, ReadonlyMessage, World } from "../../world/documents";
import { combatWithId } from "../../world/phase";
import { identify } from "../../world/secrets";
import { figureOfToken, owns } from "../../world/tokens";
import { awardContext } from "../campaign/award-card";
import { requestContext } from "../campaign/request-card";
import { traitRollsContext } from "../campaign/trait-rolls";
import type { Client, Dataset } from "../client";
import { rollFree } from "../free-roll";
import { applyFreeRoll, freeRollContext } from "./free-roll";
import { frontPageScreen, postFrontPage } from "./front-page";
import { itemCardContext, showItemCard } from "./item-card";

function reportContext(world: World, system: MessageSystems["report"]): object {
  const report = readReport(system.report);
  return {
    view: report && reportView(world.t, report, (line) => identify(world, { ...line, token: line.who, img: "" })),
  };
}

function checkContext(world: World, { check: stored, tier, phaseUses, undone }: MessageSystems["check"]): object {
  const check = readCheck(stored);
  if (!check) return { view: null };
  const sizedUp = check.sizingUp && isMade(check) ? world.token(check.sizingUp) : null;
  const learned = sizedUp && isOneOf(TIERS, tier) ? { name: identify(world, sizedUp).name, tier } : null;
  const { open, owned } = identify(world, { token: check.actor, name: "", img: "", hidden: false });
  const nameOf = (uuid: string): string => {
    const token = world.token(uuid);
    if (!token) return world.t("identity.unseen");
    // The card is drawn before the searcher has located anyone, and is still read after that has ended.
    return identify(world, { ...figureOfToken(token), perceivedBy: check.found ? [check.actor] : [] }).name;
  };
  return {
    view: checkView(world.t, check, { open, owned, learned, isGM: world.user.isGM, nameOf }),
    waiting: sizedUp !== null && !learned,
    canUndo: world.user.isGM && !undone && readPhaseUses(phaseUses).some(({ combat }) => combatWithId(world, combat)),
    undone,
    canReveal: owns(world.user, world.actor(check.actor)),
  };
}

/** The template for any message of ours but an attack, and what it draws. Null for any other message. */
export function messageScreen(world: World, message: ReadonlyMessage): { template: string; context: object } | null {
  const report = message.systemAs("report");
  if (report) return { template: "card/report", context: reportContext(world, report) };
  const check = message.systemAs("check");
  if (check) return { template: "card/check", context: checkContext(world, check) };
  const frontPage = message.systemAs("frontPage");
  if (frontPage) return frontPageScreen(world, frontPage);
  const item = message.systemAs("item");
  if (item) return { template: "card/item", context: itemCardContext(world, item) };
  const request = message.systemAs("request");
  if (request) return { template: "campaign/request", context: requestContext(world, request) };
  const traitRolls = message.systemAs("traitRolls");
  if (traitRolls) return { template: "campaign/trait-rolls", context: traitRollsContext(world, traitRolls) };
  const award = message.systemAs("award");
  if (award) return { template: "campaign/award", context: awardContext(world, award) };
  const free = message.systemAs("free");
  return free && { template: "card/free", context: freeRollContext(world, free) };
}

/** A button of any of those. */
export async function pressOnMessage(client: Client, card: string, button: Dataset): Promise<void> {
  const { intent, sideEffects, against, campaign } = button;
  if (campaign)
    return (await client.loaded(import("../campaign/card-buttons"))).pressCampaignButton(client, card, button);
  if (intent === "postFrontPage") return postFrontPage(client, card);
  if (intent === "showItem") return showItemCard(client, card);
  if (against) return applyFreeRoll(client, card, against);
  if (sideEffects) return rollFree(client, `${sideEffects}d6`, client.world.t("card.role.sideEffects"));
  return client.askReferee(intent === "undo" ? { kind: "undo", card, revision: 0 } : { kind: "reveal", card });
}
