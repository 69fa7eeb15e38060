import { needsVouching } from "../resolve/card-actions";
import { type CardInput, readInput, type Resolved, tryResolving } from "./input";
import { isCost } from "./part-ids";
import { partsOf } from "./parts";

export const APPLY_MODES = ["automatic", "npcs", "click"] as const;
export type ApplyMode = (typeof APPLY_MODES)[number];

/** What decides whether one user may apply one part of a card. */
export interface Rights {
  isGM: boolean;
  /** Rolled the card, and owns its attacker. */
  isAuthor: boolean;
  ownsFigure: boolean;
  figureIsPC: boolean;
}

/**
 * Whether a part is applied without a click. "NPCs only" spares PCs what others do to them; what an attacker chose to
 * pay needs no second yes.
 */
export function appliesItself(mode: ApplyMode, part: number, figureIsPC: boolean): boolean {
  return mode === "automatic" || (mode === "npcs" && (isCost(part) || !figureIsPC));
}

export function mayApply(mode: ApplyMode, part: number, { isGM, isAuthor, ownsFigure, figureIsPC }: Rights): boolean {
  return isGM || ownsFigure || (isAuthor && appliesItself(mode, part, figureIsPC));
}

/** Whether a card's dice give the same result against the figures as they really are. */
export function matchesLiveAttacks(card: Resolved, attacks: CardInput["attacks"]): boolean {
  const actions = card.input.actions.filter((action) => !needsVouching(action));
  const input = readInput({ ...card.input, attacks, actions });
  const honest = input && tryResolving(input);
  if (!honest || honest.plans.some(({ restrictions }) => restrictions.length > 0)) return false;
  return JSON.stringify(partsOf(honest)) === JSON.stringify(partsOf(card));
}

/** A fingerprint of all on a card that a player could gain by rewriting. Two FNV-1a hashes, since it must be synchronous. */
export function fingerprintOf({ attacks, volley, actions }: CardInput): string {
  const text = JSON.stringify([attacks, volley, actions.filter(needsVouching)]);
  let a = 0x811c9dc5;
  let b = text.length;
  for (let index = 0; index < text.length; index++) {
    a = Math.imul(a ^ text.charCodeAt(index), 0x01000193);
    b = Math.imul(b ^ text.charCodeAt(text.length - 1 - index), 0x01000193);
  }
  return [a, b].map((hash) => (hash >>> 0).toString(36).padStart(7, "0")).join("");
}
