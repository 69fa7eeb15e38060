import type { CostLabel } from "../campaign/points";

/** One item's line on a character's sheet. */
export interface ItemRow {
  id: string;
  name: string;
  img: string;
  /** What clicking its name does. */
  use: "attack" | "roll" | "edit";
  /** What it is, since its name may be a nickname. */
  kind: string;
  /** With this, the kind leads a second line. Without, it follows the name. */
  detail?: string;
  /** Its cost in character points. */
  points?: CostLabel;
  favourite?: boolean;
  /** The text of an item that is nothing else. */
  note?: string;
  dice?: string;
  cost?: string;
  /** Why it cannot be used in full now. */
  trouble?: string;
  /** What else has happened to it, such as an Aid. */
  remark?: string;
  leftToGm?: string | null;
  /** `use` is a button's `data-use`. */
  buttons?: { use: string; label: string }[];
  /** The label of the button that gives back its charges or its END. It comes and goes too often to have a line of its own. */
  refill?: string;
  /** It has a Use button where others have their switch. */
  places?: boolean;
  /** `idle` is for a power that is on and does not work. */
  toggle?: { active: boolean; idle?: boolean };
}
