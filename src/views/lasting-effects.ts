/** Grips, lost foci and lasting effects, as lines with what can be done about each. */
import { type Character, tierOf } from "../rules/character/character";
import { breakoutNeeds } from "../rules/character/checks";
import { fociOf } from "../rules/character/foci";
import { formatDice } from "../rules/dice/dice";
import { type LastingEffectAction, lastingEffectActions } from "../rules/state/lasting-effect-actions";
import { amountOf, type LastingEffect } from "../rules/state/lasting-effects";
import { type Access, tierText } from "./access";
import { inWords } from "./notices";
import { passingEffectText } from "./passing-effects";
import { counted, signed, type Translate } from "./text";

export interface LastingEffectLine {
  id: string;
  text: string;
  actions: { action: LastingEffectAction; label: string }[];
}

function lastingEffectText(t: Translate, character: Character, effect: LastingEffect, own: boolean): string | null {
  const { now, items } = character;
  const other = "otherName" in effect ? effect.otherName || t("lastingEffect.unseen") : "";
  switch (effect.kind) {
    case "held":
    case "holding":
      return t(`lastingEffect.${effect.kind}.${effect.style === "carry" ? "carry" : "grab"}`, { other });
    case "focusLost":
      return t(effect.other ? "lastingEffect.focusWith" : "lastingEffect.focusDown", { focus: effect.focus, other });
    case "focusTaken":
      return t("lastingEffect.focusTaken", { focus: effect.focus, other });
    case "entangled":
      return t("lastingEffect.entangled", { body: effect.body, def: effect.def });
    case "flashed":
      return t("lastingEffect.flashed", {
        ...inWords(t, { sense: effect.sense }),
        time: counted(t, "count.segments", Math.max(0, Math.ceil(effect.until - now))),
      });
    case "wall":
      return (
        items.defense.flatMap(({ id, name, system }) =>
          id === effect.item && system.active ? [t("lastingEffect.wall", { name })] : [],
        )[0] ?? null
      );
    case "sustaining":
      return own
        ? t("lastingEffect.sustaining", { name: effect.name, dice: formatDice(effect.dice), end: effect.end })
        : null;
    case "adjusted":
      return own
        ? t("lastingEffect.adjusted", {
            ...inWords(t, { trait: effect.trait, label: effect.label, points: Math.abs(effect.points) }),
            amount: signed(amountOf(effect)),
          })
        : null;
    case "swayed":
      return own
        ? t("lastingEffect.swayed", {
            ...inWords(t, { power: effect.power, level: effect.level }),
            kind: t(`kind.${effect.power}`),
          })
        : null;
    case "healed":
      return own ? t("lastingEffect.healed", { body: effect.body }) : null;
    case "cvModifier":
    case "concentrating":
    case "preparing":
    case "dormant":
    case "charged":
    case "secretIdentity":
      return own ? passingEffectText(t, character, effect) : null;
    case "form":
    case "duplicate":
    case "duplicateOf":
      return own ? t(`lastingEffect.${effect.kind}`, { name: effect.name }) : null;
    case "absorbing":
    case "deflecting":
      return null;
  }
}

export function lastingEffectLines(
  t: Translate,
  character: Character,
  { own, isGM }: { own: boolean; isGM: boolean },
): LastingEffectLine[] {
  return character.lastingEffects.flatMap((effect) => {
    const text = lastingEffectText(t, character, effect, own);
    const needs = effect.kind === "swayed" ? breakoutNeeds(character, effect.penalty).value : 0;
    const actions = (own ? lastingEffectActions(effect, isGM) : []).map((action) => ({
      action,
      label: t(`lastingEffect.action.${action}`, { needs }),
    }));
    return text === null ? [] : [{ id: effect.id, text, actions }];
  });
}

export interface TooltipView {
  tier: string;
  foci: { name: string; accessible: boolean; label: string }[];
  lastingEffects: string[];
}

/** What anyone who can see a figure can tell. */
export function tooltipView(t: Translate, character: Character, access: Access): TooltipView {
  const { stored } = character;
  return {
    tier: tierText(t, { tier: tierOf(stored), inanimate: stored.inanimate }, access),
    foci: fociOf(character).map((focus) => ({
      ...focus,
      label: t(`focus.${focus.accessible ? "accessible" : "inaccessible"}`),
    })),
    lastingEffects: lastingEffectLines(t, character, { own: false, isGM: false }).map(({ text }) => text),
  };
}
