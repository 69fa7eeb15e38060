import type { Limits } from "../rules/core/limits";
import { roundHalfUp } from "../rules/core/rounding";
import type { ImportLine, Say } from "./result";

// prettier-ignore
export const GUESSES = [
  "customTemplate", "edition", "badNumber", "limit", "unpriced", "sharedCharges", "charges", "lostParent",
  "defense", "oddDefense", "area", "strMinimum", "pip", "affects", "likeKind", "endDiffers", "entangle",
  "switchedOff", "madeResistant", "allSenses", "covers", "alwaysOn", "noStun", "customManeuver", "maneuver",
  "levels", "levelsOnAttack", "levelsOnSkill", "overall", "vulnerability", "fixedRoll", "unvalued", "plainReduction", "ownEnd",
  "extra", "extraWith", "unreadableLetters",
] as const;

// prettier-ignore
export const NOTES = [
  "notApplied", "catchAll", "notAdded", "added", "inNotes", "unknownLevels", "badPortrait", "slowRegeneration", "tooWeak",
] as const;

type Values = Record<string, string | number>;

/** What there is to tell the user about one thing in the file. */
export class Remarks {
  private readonly texts = new Set<string>();
  private guessed = false;

  constructor(readonly say: Say) {}

  guess(code: (typeof GUESSES)[number], values: Values = {}): void {
    this.guessed = true;
    this.texts.add(this.say(`remark.${code}`, values));
  }

  note(code: (typeof NOTES)[number], values: Values = {}): void {
    this.texts.add(this.say(`remark.${code}`, values));
  }

  /** The nearest value that can be stored. Foundry would change or refuse any other without a word. */
  fit(value: number, { min, max, step }: Limits): number {
    const stepped = Number.isNaN(value) ? 0 : roundHalfUp(value / step) * step;
    const used = Math.max(min, Math.min(max, stepped)) + 0;
    if (used !== stepped) this.guess("limit", { value: stepped, used });
    return used;
  }

  line(name: string, automated: boolean): ImportLine {
    return { name, verdict: automated ? (this.guessed ? "guessed" : "automated") : "text", remarks: [...this.texts] };
  }
}
