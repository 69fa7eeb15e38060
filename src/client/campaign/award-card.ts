/** An award of experience in the chat, and the GM's button that takes it back. */
import { withoutEntry } from "../../rules/character/experience";
import { readAward } from "../../rules/record/award";
import { signed } from "../../views/text";
import type { MessageSystems, World } from "../../world/documents";
import { Refusal } from "../../world/refusal";
import type { Client } from "../client";

export function awardContext({ user }: World, { award: stored, undone }: MessageSystems["award"]): object {
  const award = readAward(stored);
  const names = award?.to.map(({ name }) => name).join(", ");
  return { view: award && { points: signed(award.points), reason: award.reason, names }, undone, isGM: user.isGM };
}

export async function takeBackAward(client: Client, card: string): Promise<void> {
  const { world } = client;
  const award = readAward(world.message(card)?.systemAs("award")?.award);
  if (!award || !world.user.isGM) throw new Refusal(world.t, award ? "notYours" : "cardGone");
  for (const actor of award.to.flatMap((each) => world.actor(each.actor) ?? [])) {
    const experience = withoutEntry(actor.source.experience, award.id);
    await client.write({ kind: "updateActor", actor: actor.uuid, system: { experience } });
  }
  await client.write({ kind: "updateMessage", message: card, system: { undone: true } });
}
