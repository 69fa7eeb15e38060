/** An attack's dice: which of them its roller may enter by hand, and which its readers may watch. */
import { type AttackRecord, filed, type Play, replay } from "../../rules/card/card";
import { dicePurpose, figureOfDice, hitsOnlyUnseen, isSharedDamage, tellsOfSheet } from "../../views/dice";
import { t } from "../messages";
import { actorAt } from "../read/documents";
import { identify } from "../secrets";
import { throwDice, withDice } from "./dice";

/** What the roller is told that these dice are for. Null for a volley's dozens, and for dice that would give a secret away. */
function purposeFor(play: Play, key: string): string | null {
  const { volley, situation, choices, targets, power } = play.record;
  const figure = figureOfDice(play, key);
  const about = figure && identify(figure);
  const catches = situation.power.area || choices.spreadAreas > 0;
  const seesNobody = targets.every((target) => identify(target).concealed);
  const betraysPresence = catches && (about ? about.concealed : isSharedDamage(key) && seesNobody);
  const betraysSheet = about !== null && !about.open && tellsOfSheet(key);
  return volley || betraysPresence || betraysSheet ? null : dicePurpose(t, power.name, key, about);
}

/** Whether dice about one figure are for the GMs alone to watch. */
export function areSecretDice(play: Play, key: string): boolean {
  const figure = figureOfDice(play, key);
  return figure !== null && (figure.hidden || (tellsOfSheet(key) && !actorAt(figure.token)?.hasPlayerOwner));
}

/** Rolls all of a card's dice, and returns the Rolls that its readers may watch. */
export async function rollCard(record: AttackRecord): Promise<{ play: Play; rolls: Roll[] }> {
  const start = { record, rulings: [], rolls: [] };
  const thrown: { key: string; roll: Roll }[] = [];
  const play = await withDice<Play>(start, async (count, key) => {
    const { roll, faces } = await throwDice(count, purposeFor(start, key));
    thrown.push({ key, roll });
    return faces;
  });
  const hidesDamage = hitsOnlyUnseen(replay(play), ({ hidden }) => hidden);
  const shown = thrown.filter(({ key }) => !areSecretDice(start, key) && !(hidesDamage && isSharedDamage(key)));
  return { play: filed(play), rolls: shown.map(({ roll }) => roll) };
}
