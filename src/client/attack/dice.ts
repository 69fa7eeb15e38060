/** An attack's dice: which of them its roller may enter by hand, and which its readers may watch. */
import { withAllDice } from "../../rules/record/card-dice";
import { type CardInput, resolveCard } from "../../rules/record/input";
import type { CardResult } from "../../rules/record/result";
import { resultOf } from "../../rules/record/result-of";
import type { CardAction } from "../../rules/resolve/card-actions";
import { dicePurpose, figureOfDice, hitsOnlyUnseen, isSharedDamage, tellsOfSheet } from "../../views/dice";
import { areSecretDice } from "../../world/cards";
import type { World } from "../../world/documents";
import { identify } from "../../world/secrets";
import type { RolledDice } from "../../world/writes";
import type { Client } from "../client";

/** What the roller is told that these dice are for. Null for a volley's dozens, and for dice that would give a secret away. */
function purposeFor(world: World, input: CardInput, key: string): string | null {
  if (input.volley) return null;
  const [{ situation, choices, targets, power }] = input.attacks;
  const figure = figureOfDice(input, key);
  const about = figure && identify(world, figure);
  const catches = situation.power.area || choices.spreadAreas > 0;
  const seesNobody = targets.every((target) => identify(world, target).concealed);
  const betraysPresence = catches && (about ? about.concealed : isSharedDamage(key) && seesNobody);
  const betraysSheet = about !== null && !about.open && tellsOfSheet(key);
  return betraysPresence || betraysSheet ? null : dicePurpose(world.t, power.name, key, about);
}

/** The knockbacks that are made with the roll, where the world is set to. One with someone in its way is left for the GM. */
function knockbacksMade({ settings }: World, input: CardInput): CardAction[] {
  if (settings.knockbackMode !== "automatic" || settings.applyMode === "click") return [];
  return resolveCard(input)
    .rows.filter(({ result: { forcedMove } }) => forcedMove && !forcedMove.made && forcedMove.inPath.length === 0)
    .map(({ id }) => ({ target: id, kind: "knockback" }));
}

/** Rolls all of a card's dice, and gives its result with the dice that its readers may watch. */
export async function rollCard(
  client: Client,
  start: CardInput,
): Promise<{ input: CardInput; result: CardResult; shown: RolledDice[] }> {
  const { world } = client;
  const rolled: { key: string; dice: RolledDice }[] = [];
  const rollWhatIsMissing = async (card: CardInput): Promise<CardInput> => {
    const wanted = withAllDice(card);
    let next = wanted.next([]);
    while (!next.done) {
      const { key, count } = next.value;
      const dice = await client.roll(count, purposeFor(world, start, key));
      rolled.push({ key, dice });
      next = wanted.next(dice.faces);
    }
    return next.value;
  };
  const struck = await rollWhatIsMissing(start);
  const actions = knockbacksMade(world, struck);
  const input = actions.length > 0 ? await rollWhatIsMissing({ ...struck, actions }) : struck;

  const result = resultOf(resolveCard(input));
  const hidesDamage = hitsOnlyUnseen(result, ({ hidden }) => hidden);
  const shown = rolled.filter(({ key }) => !areSecretDice(world, start, key) && !(hidesDamage && isSharedDamage(key)));
  return { input, result, shown: shown.map(({ dice }) => dice) };
}
