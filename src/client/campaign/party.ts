/** What the GM does for the whole party: asks for a roll, rolls the Hunteds and DNPCs, and awards experience. */
import type { Owned } from "../../rules/character/character";
import { isRolledSecretly, traitRollKind } from "../../rules/character/trait-rolls";
import type { StoredTrait } from "../../rules/powers/stored";
import type { Award } from "../../rules/record/award";
import type { RollRequest } from "../../rules/record/roll-request";
import type { TraitRolls } from "../../rules/record/trait-rolls";
import { awardPrompt, chosenOf, type Member, readRollAsked, requestPrompt } from "../../views/campaign/party-prompts";
import { type Answers, numberAnswer, textAnswer } from "../../views/prompt";
import { characterOf, itemsByType } from "../../world/character";
import type { ReadonlyActor, World } from "../../world/documents";
import { partyOf } from "../../world/party";
import { Refusal } from "../../world/refusal";
import { systemPath } from "../../world/system";
import type { NewMessage } from "../../world/writes";
import type { Client } from "../client";
import { logExperience, newEntry } from "./experience";
import { traitRollOf } from "./trait-rolls";

function actorsOf(world: World): ReadonlyActor[] {
  const party = partyOf(world);
  if (party.length === 0) throw new Refusal(world.t, "noParty");
  return party;
}

function membersOf(world: World): Member[] {
  return actorsOf(world).map((actor) => ({
    actor: actor.uuid,
    name: actor.name,
    character: characterOf(world, actor),
  }));
}

function ticked(world: World, party: readonly Member[], answers: Answers): { actor: string; name: string }[] {
  const chosen = chosenOf(party, answers);
  if (chosen.length === 0) throw new Refusal(world.t, "nobodyTicked");
  return chosen.map(({ actor, name }) => ({ actor, name }));
}

function fromGm({ t, user }: World, whisper: string[] = []): Omit<NewMessage, "type" | "system"> {
  return { speaker: { alias: user.name }, content: t("party.fallback"), whisper, dice: [] };
}

async function post(client: Client, message: NewMessage): Promise<true> {
  if (!(await client.post(message))) throw new Refusal(client.world.t, "cardRefused");
  return true;
}

export async function askForRoll(client: Client): Promise<void> {
  const { world } = client;
  const { t } = world;
  const party = membersOf(world);
  const houseLevels = world.settings.ruleset.house.levels;
  await client.prompt({
    figure: { name: t("party.ask"), img: systemPath("assets/icons/skill.svg") },
    heading: t("party.ask"),
    verb: t("request.verb"),
    view: (answers) => requestPrompt(t, party, houseLevels, answers),
    submit: async (answers) => {
      const asked = readRollAsked(party, houseLevels, answers);
      if (asked.subject === "" && asked.name === "") throw new Refusal(t, "blank", { label: t("check.skill") });
      const request: RollRequest = {
        ...asked,
        rows: ticked(world, party, answers).map((row) => ({ ...row, answer: null })),
      };
      return post(client, { type: "request", system: { request }, ...fromGm(world) });
    },
  });
}

/** A complication that was typed as text alone is known by its name. */
function isHuntedOrDnpc({ name, system }: Owned<StoredTrait>): boolean {
  const kind = traitRollKind(system.roll);
  if (kind) return isRolledSecretly(kind);
  return system.category === "complication" && /\b(hunted|watched|monitored|dnpc|dependent n)/i.test(name);
}

export async function rollHunteds(client: Client): Promise<void> {
  const { world } = client;
  const all = actorsOf(world).flatMap((actor) =>
    itemsByType(actor)
      .trait.filter(isHuntedOrDnpc)
      .map((item) => ({ actor, item })),
  );
  if (all.length === 0) throw new Refusal(world.t, "noHunteds");
  const rolls: TraitRolls = { party: true, rolls: [], unset: [] };
  for (const { actor, item } of all) {
    const { kind, needs } = item.system.roll;
    if (kind === "" || needs === 0) rolls.unset.push({ owner: actor.name, name: item.name });
    else rolls.rolls.push(traitRollOf(actor, item, (await client.roll(3, null)).faces));
  }
  // It carries no dice, which the players would see as a placeholder.
  const gms = world.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  await post(client, { type: "traitRolls", system: { rolls }, ...fromGm(world, gms) });
}

export async function awardExperience(client: Client): Promise<void> {
  const { world } = client;
  const { t } = world;
  const party = membersOf(world);
  const blank = newEntry(client);
  await client.prompt({
    figure: { name: t("party.award"), img: systemPath("assets/icons/levels.svg") },
    heading: t("party.award"),
    verb: t("award.verb"),
    view: (answers) => awardPrompt(t, party, answers),
    submit: async (answers) => {
      const points = numberAnswer(answers, "points");
      if (points === 0) throw new Refusal(t, "noExperience");
      const reason = textAnswer(answers, "reason").trim();
      const to = ticked(world, party, answers).filter(({ actor }) => world.actor(actor));
      for (const actor of to.flatMap((each) => world.actor(each.actor) ?? []))
        await logExperience(client, actor, { ...blank, points, reason });
      const award: Award = { id: blank.id, points, reason, to };
      return post(client, { type: "award", system: { award }, ...fromGm(world) });
    },
  });
}
