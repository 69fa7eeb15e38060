/** Grips, lost foci and lasting effects, as lines with what can be done about each. */
import { type Character, tierOf } from "../rules/character/character";
import { breakoutNeeds } from "../rules/character/checks";
import { fociOf } from "../rules/character/foci";
import { formatDice } from "../rules/dice/dice";
import { type MarkAction, markActions } from "../rules/state/lasting-effect-actions";
import { amountOf, type Mark } from "../rules/state/lasting-effects";
import { inWords } from "./notices";
import { type Sight, tierText } from "./sight";
import { counted, signed, type Translate } from "./text";

export interface MarkLine {
  id: string;
  text: string;
  actions: { action: MarkAction; label: string }[];
}

function markText(t: Translate, { now, items }: Character, mark: Mark, own: boolean): string | null {
  const other = "otherName" in mark ? mark.otherName || t("mark.unseen") : "";
  switch (mark.kind) {
    case "held":
    case "holding":
      return t(`mark.${mark.kind}.${mark.style === "carry" ? "carry" : "grab"}`, { other });
    case "focusLost":
      return t(mark.other ? "mark.focusWith" : "mark.focusDown", { focus: mark.focus, other });
    case "focusTaken":
      return t("mark.focusTaken", { focus: mark.focus, other });
    case "entangled":
      return t("mark.entangled", { body: mark.body, def: mark.def });
    case "flashed":
      return t("mark.flashed", {
        ...inWords(t, { sense: mark.sense }),
        time: counted(t, "count.segments", Math.max(0, Math.ceil(mark.until - now))),
      });
    case "wall":
      return (
        items.defense.flatMap(({ id, name, system }) =>
          id === mark.item && system.active ? [t("mark.wall", { name })] : [],
        )[0] ?? null
      );
    case "sustaining":
      return own ? t("mark.sustaining", { name: mark.name, dice: formatDice(mark.dice), end: mark.end }) : null;
    case "adjusted":
      return own
        ? t("mark.adjusted", {
            ...inWords(t, { trait: mark.trait, label: mark.label }),
            amount: signed(amountOf(mark)),
            points: Math.abs(mark.points),
          })
        : null;
    case "swayed":
      return own
        ? t("mark.swayed", { ...inWords(t, { power: mark.power, level: mark.level }), kind: t(`kind.${mark.power}`) })
        : null;
    case "healed":
      return own ? t("mark.healed", { body: mark.body }) : null;
    case "deflecting":
      return null;
  }
}

export function markLines(
  t: Translate,
  character: Character,
  { own, isGM }: { own: boolean; isGM: boolean },
): MarkLine[] {
  return character.marks.flatMap((mark) => {
    const text = markText(t, character, mark, own);
    const needs = mark.kind === "swayed" ? breakoutNeeds(character, mark.penalty).value : 0;
    const actions = (own ? markActions(mark, isGM) : []).map((action) => ({
      action,
      label: t(`mark.action.${action}`, { needs }),
    }));
    return text === null ? [] : [{ id: mark.id, text, actions }];
  });
}

export interface GlanceView {
  tier: string;
  foci: { name: string; accessible: boolean; label: string }[];
  marks: string[];
}

/** What anyone who can see a figure can tell. */
export function glanceView(t: Translate, character: Character, sight: Sight): GlanceView {
  const { stored } = character;
  return {
    tier: tierText(t, { tier: tierOf(stored), inanimate: stored.inanimate }, sight),
    foci: fociOf(character).map((focus) => ({
      ...focus,
      label: t(`focus.${focus.accessible ? "accessible" : "inaccessible"}`),
    })),
    marks: markLines(t, character, { own: false, isGM: false }).map(({ text }) => text),
  };
}
