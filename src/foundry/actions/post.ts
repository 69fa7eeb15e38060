/** Who speaks a chat message, and who reads it. */
import type { Figure } from "../../rules/attack/situation";
import { isPlainToSee, type Report } from "../../rules/clock/report";
import { chosenAudience } from "../compat";
import { t } from "../messages";
import { actorAt } from "../read/documents";
import { publicName } from "../secrets";

/** A speaker that points at a token would let modules name it. */
export function speakerFor(
  token: TokenDocument.Implementation,
  figure: Figure,
): ChatMessage.SpeakerData | { alias: string } {
  return figure.hidden || figure.unnamed ? { alias: publicName(figure) } : ChatMessage.getSpeaker({ token });
}

/** As the user's roll mode says. Rolls change the world, so even a player's roll to self reaches the GMs. */
export function chosenReaders(atMost?: "gm"): { whisper: string[]; blind: boolean } {
  const audience = chosenAudience();
  const readers = game.users.filter((user) => user.isGM || (audience === "self" && user === game.user));
  const secret = audience === "self" && game.user.isGM ? [game.user] : readers;
  return {
    whisper: audience === "public" && !atMost ? [] : secret.map((user) => user.id),
    blind: audience === "blind",
  };
}

/** A report with nothing that everyone would notice goes only to those it concerns. */
export async function postReport(
  report: Report,
  from: { combat?: string; step?: number } = {},
  rolls: Roll[] = [],
): Promise<void> {
  const everyone = report.title === "post12" || report.lines.some(isPlainToSee);
  const actors = report.lines.map(({ who }) => actorAt(who));
  const readers = game.users.filter(
    (user) => user.isGM || actors.some((actor) => actor?.testUserPermission(user, "OWNER")),
  );
  await ChatMessage.implementation.create({
    type: "report",
    system: { report, ...from },
    speaker: { alias: t("report.speaker") },
    content: t("report.fallback"),
    whisper: everyone ? [] : readers.map((user) => user.id),
    rolls,
  });
}
