import type { Figure } from "../../rules/attack/situation";
import type { CardRow } from "../../rules/record/card";
import type { Part } from "../../rules/record/parts";
import type { Identity } from "../identity";

export interface CardViewer {
  isGM: boolean;
  /** They rolled the card. */
  isAuthor: boolean;
  mayUndo: boolean;
  gmConnected: boolean;
  identify(figure: Figure): Identity;
  isInView(token: string): boolean;
  mayApply(part: Part): boolean;
  /** Whether a Grab can still be followed up. */
  isInHand(row: CardRow): boolean;
  /** Who stands where a row's miss went; null until the GM asks. */
  strays(row: number): { token: string; name: string }[] | null;
}
