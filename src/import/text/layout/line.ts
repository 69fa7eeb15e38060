import type { StatLine } from "../result";

/** One line of a stat block, with what its place in the layout says about it. */
export interface Line extends StatLine {
  /** Its list has a column of costs. */
  costed?: boolean;
  /** The section of a file that its heading stands for, if that is one of perks or of talents. */
  under?: "PERKS" | "TALENTS";
  /** It is a sentence under no heading, or a purchase that was found in one. */
  isProse?: boolean;
  /** It is a printed sum, or the points that the character is built on. */
  isSum?: boolean;
  /** It stands among the purchases or in the table, and so should have been understood. */
  isStray?: boolean;
}

/** The footer of a copied character. */
export const SIGNATURE = /^segment twelve, ([56])th edition/i;
