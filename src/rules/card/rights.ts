import { planAttack } from "../attack/plan";
import type { Choices, Situation } from "../attack/situation";
import { type Card, COST_PART, partsOf } from "./card";
import { readCard } from "./read";

export const APPLY_MODES = ["automatic", "npcs", "click"] as const;
export type ApplyMode = (typeof APPLY_MODES)[number];

/** How one user stands to one part of a card. */
export interface Standing {
  isGM: boolean;
  /** Rolled the card, and owns its attacker. */
  isAuthor: boolean;
  ownsFigure: boolean;
  figureIsPC: boolean;
}

/** "NPCs only" spares PCs what others do to them; what an attacker chose to pay needs no second yes. */
export function appliesItself(mode: ApplyMode, part: number, figureIsPC: boolean): boolean {
  return mode === "automatic" || (mode === "npcs" && (part === COST_PART || !figureIsPC));
}

export function mayApply(mode: ApplyMode, part: number, { isGM, isAuthor, ownsFigure, figureIsPC }: Standing): boolean {
  return isGM || ownsFigure || (isAuthor && appliesItself(mode, part, figureIsPC));
}

/** A player's card is trusted only if its dice give the same result against the figures as they really are. */
export function holdsTrue(card: Card, live: Situation, choices: Choices): boolean {
  const honest = readCard({ ...card, rulings: [], record: { ...card.record, situation: live, choices } });
  if (!honest || planAttack(live, choices).bars.length > 0) return false;
  return JSON.stringify(partsOf(honest, "")) === JSON.stringify(partsOf(card, ""));
}
