/** What the sheets of several item types share. */
import type { ItemWarning } from "../../../rules/character/item-warnings";
import type { Remark } from "../../../rules/core/remark";
import type { Field } from "../../fields";
import type { CostView } from "./costs";
import type { ModifierList } from "./modifier-list";

export interface Section {
  /** Its heading is found by this. */
  key: string;
  fields: Field[];
  /** A sentence about the kind of item that is chosen. */
  about?: string;
  modifiers?: ModifierList;
  costs?: CostView[];
  /** Set on a section that most items leave alone, which starts folded unless this is true. */
  used?: boolean;
}

/** What one type of item puts on its sheet. */
export interface ItemForm {
  summary: string;
  /** Why it cannot be used at all. */
  problem?: string;
  warnings: ItemWarning[];
  leftToGm?: Remark[];
  /** Whether it has a switch. */
  switched?: boolean;
  sections: Section[];
}
