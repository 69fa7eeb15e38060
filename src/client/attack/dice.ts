/** An attack's dice: which of them its roller may enter by hand, and which its readers may watch. */
import {
  type AttackRecord,
  type CardInput,
  missingDice,
  replay,
  withDiceInRecord,
  withFaces,
} from "../../rules/record/card";
import { dicePurpose, figureOfDice, hitsOnlyUnseen, isSharedDamage, tellsOfSheet } from "../../views/dice";
import { areSecretDice } from "../../world/cards";
import type { World } from "../../world/documents";
import { identify } from "../../world/secrets";
import type { RolledDice } from "../../world/writes";
import type { Client } from "../client";

/** What the roller is told that these dice are for. Null for a volley's dozens, and for dice that would give a secret away. */
function purposeFor(world: World, input: CardInput, key: string): string | null {
  const { volley, situation, choices, targets, power } = input.record;
  const figure = figureOfDice(input, key);
  const about = figure && identify(world, figure);
  const catches = situation.power.area || choices.spreadAreas > 0;
  const seesNobody = targets.every((target) => identify(world, target).concealed);
  const betraysPresence = catches && (about ? about.concealed : isSharedDamage(key) && seesNobody);
  const betraysSheet = about !== null && !about.open && tellsOfSheet(key);
  return volley || betraysPresence || betraysSheet ? null : dicePurpose(world.t, power.name, key, about);
}

/** Rolls all of a card's dice, and returns those that its readers may watch. */
export async function rollCard(
  client: Client,
  record: AttackRecord,
): Promise<{ input: CardInput; shown: RolledDice[] }> {
  const { world } = client;
  const start: CardInput = { record, actions: [], rolls: [] };
  const rolled: { key: string; dice: RolledDice }[] = [];
  let input = start;
  for (let missing = missingDice(input); missing; missing = missingDice(input)) {
    const dice = await client.roll(missing.count, purposeFor(world, start, missing.key));
    rolled.push({ key: missing.key, dice });
    input = withFaces(input, missing.key, dice.faces);
  }
  const hidesDamage = hitsOnlyUnseen(replay(input), ({ hidden }) => hidden);
  const shown = rolled.filter(({ key }) => !areSecretDice(world, start, key) && !(hidesDamage && isSharedDamage(key)));
  return { input: withDiceInRecord(input), shown: shown.map(({ dice }) => dice) };
}
