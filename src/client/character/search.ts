/** The PER roll that finds an unseen foe, in one click. */
import { checkNeeds, PERCEPTION } from "../../rules/character/checks";
import { SEGMENTS } from "../../rules/core/speed-chart";
import { succeeds } from "../../rules/dice/success";
import { characterOf } from "../../world/character";
import type { ReadonlyToken } from "../../world/documents";
import { Refusal } from "../../world/refusal";
import { type Lead, leadsFor } from "../../world/senses";
import { uuidsOf } from "../../world/tokens";
import type { Client } from "../client";
import { changeOwnFigure } from "./change";
import { hasTimeToRoll, postCheck } from "./checks";

/**
 * It finds one foe: of those that the roll is good enough for, one that is `sought`, or else the nearest. It is rolled
 * and paid for alike whether or not anyone is there, so that trying tells nothing.
 */
export async function search(
  client: Client,
  searcher: ReadonlyToken,
  sought = uuidsOf(client.world.canvas.targeted),
): Promise<void> {
  const { world } = client;
  const { actor } = searcher;
  if (!actor) throw new Refusal(world.t, "notCharacter");
  const character = characterOf(world, actor);
  const needs = checkNeeds(character, PERCEPTION, "half");
  if (!needs || !(await hasTimeToRoll(client, character))) return;

  const isSought = ({ token }: Lead): number => Number(sought.includes(token));
  const leads = leadsFor(world, searcher).sort((a, b) => isSought(b) - isSought(a));
  const found: Lead[] = [];
  const plan = { subject: PERCEPTION, name: "", pace: "half", sense: null, needs, sizingUp: null } as const;
  const judge = (roll: number) => {
    const lead = leads.find(({ modifier }) => succeeds(roll, needs.value + modifier));
    if (lead) found.push(lead);
    return { found: lead ? { token: lead.token, sense: lead.sense } : null };
  };
  await postCheck(client, actor, plan, { judge });
  for (const { token, fringe } of found) {
    const lasts = { until: world.now + SEGMENTS, untilPhase: true };
    const effect = { kind: "located", id: `located:${token}`, token, fringe, ...lasts } as const;
    await changeOwnFigure(client, actor, { kind: "begin", effect });
  }
}
