/** The buttons on the cards of success rolls, requests, complications and awards. */
import { withoutEntry } from "../../rules/character/experience";
import { asD6 } from "../../rules/dice/dice";
import { readAward } from "../../rules/record/award";
import { readRollRequest } from "../../rules/record/roll-request";
import { readTraitRolls } from "../../rules/record/trait-rolls";
import { checkName } from "../../views/check";
import { Refusal } from "../../world/refusal";
import { owns } from "../../world/tokens";
import type { Client, Dataset } from "../client";
import { rollFollowUp } from "./follow-up";
import { rollTrait } from "./trait-rolls";

/** Rolls for one character or, with none named, for all of this user's that have not rolled. */
async function rollRequested(client: Client, card: string, only?: string): Promise<void> {
  const { world } = client;
  const { t, user } = world;
  const read = () => readRollRequest(world.message(card)?.systemAs("request")?.request);
  const request = read();
  if (!request) throw new Refusal(t, "cardGone");
  if (!world.gmConnected) throw new Refusal(t, "requestNeedsGM");
  for (const [index, { actor, name }] of request.rows.entries()) {
    // A player may answer while the GM is rolling for the rest.
    const isWanted = only ? actor === only : !read()?.rows[index]?.answer && owns(user, world.actor(actor));
    if (!isWanted) continue;
    const dice = await client.roll(3, t("traitRoll.owned", { owner: name, name: checkName(t, request) }));
    await client.askReferee({ kind: "answer", card, actor, faces: asD6(dice.faces) });
    client.showDice(dice, []);
  }
}

/** The button on the card of an Enraged. */
async function rollToRecover(client: Client, card: string): Promise<void> {
  const { world } = client;
  const [roll] = readTraitRolls(world.message(card)?.systemAs("traitRolls")?.rolls)?.rolls ?? [];
  const actor = roll && world.actor(roll.actor);
  if (!actor) throw new Refusal(world.t, "characterGone");
  await rollTrait(client, actor, roll.item, "recovery");
}

async function takeBackAward(client: Client, card: string): Promise<void> {
  const { world } = client;
  const award = readAward(world.message(card)?.systemAs("award")?.award);
  if (!award || !world.user.isGM) throw new Refusal(world.t, award ? "notYours" : "cardGone");
  for (const actor of award.to.flatMap((each) => world.actor(each.actor) ?? [])) {
    const experience = withoutEntry(actor.source.experience, award.id);
    await client.write({ kind: "updateActor", actor: actor.uuid, system: { experience } });
  }
  await client.write({ kind: "updateMessage", message: card, system: { undone: true } });
}

/** By `data-campaign`. */
export async function pressCampaignButton(client: Client, card: string, { campaign, actor }: Dataset): Promise<void> {
  if (campaign === "oppose" || campaign === "complement") return rollFollowUp(client, card, campaign);
  if (campaign === "answer") return rollRequested(client, card, actor);
  if (campaign === "recover") return rollToRecover(client, card);
  if (campaign === "takeBack") return takeBackAward(client, card);
}
