/** The tags and the lines at the head of a card, in words. */
import type { Remark } from "../../rules/core/remark";
import type { CardSummary } from "../../rules/record/result";
import { withMargin } from "../margin";
import { pushableName, sensesText } from "../notices";
import { counted, distanceText, inchesText, signed, type Translate } from "../text";

/** These would tell what an unseen attacker's power is. */
const TELLING = ["using", "pushed", "text", "command"];

function tagText(t: Translate, { code, values }: Remark, { edition }: CardSummary): string {
  const { name = "", item, by = 0, metres, bonus, count, location } = values;
  switch (code) {
    case "using":
      return String(name);
    case "pushed":
      return t("tracker.tag.pushed", { power: pushableName(t, { item: String(item), name: String(name) }), by });
    case "velocity":
      return t("card.tag.velocity", { velocity: distanceText(t, Number(metres), edition) });
    case "charge":
    case "fall":
      return t(`card.tag.${code}`, { distance: distanceText(t, Number(metres), edition) });
    case "against":
      return t(`card.tag.against.${String(values.against)}`);
    case "presence":
      return `${t(`presence.${String(values.key).replace(/\d+$/, "")}`)} ${signed(Number(bonus))}d6`;
    case "spreadAreas":
      return counted(t, "card.tag.spreadAreas", Number(count));
    case "calledShot":
      return t("card.tag.calledShot", { location: t(`location.${String(location)}`) });
    default:
      return t(`card.tag.${code}`, { ...values, bonus: signed(Number(bonus ?? 0)) });
  }
}

function lineText(t: Translate, { code, values }: Remark, { edition }: CardSummary): string {
  if (code === "text") return String(values.text);
  if (code === "darkness") {
    const senses = sensesText(t, String(values.senses).split(","));
    return t("card.darkness", { senses, radius: distanceText(t, Number(values.metres), edition) });
  }
  if (code === "rolled") return t("note.rolled", values);
  return t(`card.${code}`, { ...withMargin(t, values), distance: inchesText(t, Number(values.inches ?? 0), edition) });
}

function told(remarks: readonly Remark[], concealed: boolean): Remark[] {
  return remarks.filter(({ code }) => !concealed || !TELLING.includes(code));
}

export function tagTexts(t: Translate, summary: CardSummary, concealed: boolean): string[] {
  return told(summary.tags, concealed).map((tag) => tagText(t, tag, summary));
}

export function lineTexts(t: Translate, summary: CardSummary, concealed: boolean): string[] {
  return told(summary.lines, concealed).map((line) => lineText(t, line, summary));
}
