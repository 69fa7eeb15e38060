import { type FreeRoll, handfuls, parseFreeRequest } from "../../rules/checks/free";
import { dicePurpose } from "../../views/dice";
import { freeRollText } from "../../views/free";
import { chosenAudience } from "../compat";
import { Refusal, t } from "../messages";
import { figureOnCard } from "../secrets";
import { currentRuleset } from "../settings";
import { asD6, diceTray } from "./dice";
import { chosenReaders } from "./post";

/** A selected token speaks, unless that would betray it. */
function speaker(): ChatMessage.SpeakerData | { alias: string } {
  const selected = (canvas.tokens?.controlled ?? []).map(({ document }) => figureOnCard(document));
  const secret = selected.some(({ hidden, unnamed }) => hidden || unnamed);
  return secret ? { alias: game.user.name } : ChatMessage.getSpeaker();
}

/** `typed` is what follows the command. A `label` replaces the one in it. */
export async function rollFree(typed: string, label = ""): Promise<void> {
  const request = parseFreeRequest(typed);
  if (!request) throw new Refusal("freeRoll", { typed: `/hero ${typed}`.trim() });
  const tray = diceTray();
  const faces: number[] = [];
  const source = label || request.label || freeRollText(t, request);
  const purposes = [source, dicePurpose(t, source, "multiplier")];
  for (const [index, count] of handfuls(request).entries())
    faces.push(...(await tray.roll(count, purposes[index] ?? null)));
  const { edition } = currentRuleset();
  const roll: FreeRoll = { request: { ...request, label: label || request.label }, edition, faces: asD6(faces) };
  const message = await ChatMessage.implementation.create({
    type: "free",
    system: { roll },
    speaker: speaker(),
    content: t("check.fallback"),
    rolls: tray.rolls,
    // It changes nothing, so a roll to self need not reach the GMs.
    ...(chosenAudience() === "self" ? { whisper: [game.user.id] } : chosenReaders()),
  });
  if (!message) throw new Refusal("cardRefused");
}
