/** An item's card in the chat. An NPC's goes to the GMs alone, until one of them shows it to the players. */
import { type ItemCard, readItemCard } from "../../rules/record/item-card";
import type { MessageSystems, ReadonlyActor, World } from "../../world/documents";
import { chosenReaders } from "../../world/messages";
import { Refusal } from "../../world/refusal";
import { publicName } from "../../world/secrets";
import { owns } from "../../world/tokens";
import type { Client } from "../client";
import { subjectOf } from "../selection";

async function post(client: Client, actor: ReadonlyActor, item: ItemCard, whisper: string[]): Promise<void> {
  const { world } = client;
  const posted = await client.post({
    type: "item",
    system: { item, withheldBy: whisper.length > 0 ? actor.uuid : "" },
    // Foundry can reveal a whisper, so even that is spoken under the name that the players know.
    speaker: { alias: publicName(world, subjectOf(world, actor)) },
    content: world.t("sheet.chat.fallback"),
    whisper,
    dice: [],
  });
  if (!posted) throw new Refusal(world.t, "cardRefused");
}

export function postItemCard(client: Client, actor: ReadonlyActor, item: ItemCard): Promise<void> {
  const { world } = client;
  const isSecret = !actor.isPC || subjectOf(world, actor).hidden;
  return post(client, actor, item, chosenReaders(world, isSecret).whisper);
}

/** Posts a whispered card again, for everyone. */
export async function showItemCard(client: Client, message: string): Promise<void> {
  const { world } = client;
  const system = world.message(message)?.systemAs("item");
  const item = readItemCard(system?.item);
  const actor = world.actor(system?.withheldBy ?? "");
  if (item && actor && owns(world.user, actor)) await post(client, actor, item, []);
}

export function itemCardContext(world: World, { item, withheldBy }: MessageSystems["item"]): object {
  const actor = withheldBy === "" ? null : world.actor(withheldBy);
  return { view: readItemCard(item), canShow: actor !== null && owns(world.user, actor) };
}
