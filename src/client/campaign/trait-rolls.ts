/** Rolling a complication or a perk, and the card that tells of it. */
import type { Owned } from "../../rules/character/character";
import { isRolledSecretly, type TraitRollField, traitRollKind } from "../../rules/character/trait-rolls";
import { asD6, wholeDice } from "../../rules/dice/dice";
import type { StoredTrait } from "../../rules/powers/stored";
import { readTraitRolls, type TraitRoll } from "../../rules/record/trait-rolls";
import { traitCardView } from "../../views/campaign/trait-card";
import { itemsByType } from "../../world/character";
import type { MessageSystems, ReadonlyActor, World } from "../../world/documents";
import { chosenReaders } from "../../world/messages";
import { Refusal } from "../../world/refusal";
import { identify, publicName } from "../../world/secrets";
import type { Client } from "../client";
import { postFreeRoll } from "../free-roll";
import { subjectOf } from "../selection";

export function traitRollOf(
  actor: ReadonlyActor,
  item: Owned<StoredTrait>,
  faces: number[],
  recovery = false,
): TraitRoll {
  const { roll } = item.system;
  return {
    actor: actor.uuid,
    item: item.id,
    owner: actor.name,
    name: item.name,
    kind: traitRollKind(roll) ?? "other",
    recovery,
    needs: recovery ? roll.recovery : roll.needs,
    faces: asD6(faces),
  };
}

/** Dice of damage make a free roll, which the GM can apply. A Hunted or a DNPC goes to the GMs whoever rolls it. */
export async function rollTrait(
  client: Client,
  actor: ReadonlyActor,
  id: string,
  field: TraitRollField,
): Promise<void> {
  const { world } = client;
  const { t } = world;
  const item = itemsByType(actor).trait.find((each) => each.id === id);
  if (!item || item.system.roll[field] === 0) throw new Refusal(t, "noSuchRoll");
  const { roll } = item.system;
  const figure = subjectOf(world, actor);
  const kind = traitRollKind(roll) ?? "other";
  // Everyone reads a free roll's label, and a villain's weakness is a secret.
  const label = actor.isPC ? item.name : t(`traitRoll.kind.${kind}`);
  if (field === "dice") return postFreeRoll(client, { kind: "normal", dice: wholeDice(roll.dice), label }, figure);

  const isSecret = isRolledSecretly(kind);
  const dice = await client.roll(3, isSecret && !world.user.isGM ? null : item.name);
  const card = await client.post({
    type: "traitRolls",
    system: { rolls: { party: false, rolls: [traitRollOf(actor, item, dice.faces, field === "recovery")], unset: [] } },
    speaker: { alias: publicName(world, { ...figure, hidden: false }) },
    content: t("check.fallback"),
    // A whisper with dice still shows as a placeholder.
    dice: isSecret || figure.hidden ? [] : [dice],
    ...chosenReaders(world, isSecret || figure.hidden),
  });
  if (!card) throw new Refusal(t, "cardRefused");
}

export function traitRollsContext(world: World, system: MessageSystems["traitRolls"]): object {
  const rolls = readTraitRolls(system.rolls);
  const access = (token: string) => identify(world, { token, name: "", img: "", hidden: false });
  return { view: rolls && traitCardView(world.t, rolls, { isGM: world.user.isGM, access }) };
}
