import type { Plan } from "../../rules/attack/plan";
import type { Figure } from "../../rules/card/card";
import type { Sight } from "../sight";
import type { Draft, Reading } from "./draft";

/** All that the attack dialog is drawn from. */
export interface DialogScene {
  isGM: boolean;
  attacker: Figure;
  /** The attacker's attacks, last used first. */
  attacks: { id: string; name: string }[];
  attack: { id: string; img: string };
  targets: { figure: Figure; sight: Sight }[];
  /** Figures in view that could be added, nearest first. */
  others: { token: string; name: string; metres: number }[];
  draft: Draft;
  reading: Reading;
  plan: Plan;
}
