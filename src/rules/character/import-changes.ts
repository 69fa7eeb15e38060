/** What importing a character again does to it. The importer finds these, and its report shows them. */

/**
 * `replacedEdit`: the file changed what was also edited. `unrecorded`: the file differs, and nothing tells whether the
 * sheet was edited. `changed`: only the file changed it. `keptEdit`: only the sheet did.
 */
export const CHANGE_OUTCOMES = ["replacedEdit", "unrecorded", "changed", "keptEdit"] as const;
type ChangeOutcome = (typeof CHANGE_OUTCOMES)[number];

export interface FieldChange {
  /** "name", or a path below `system`. */
  path: string;
  /** What the sheet had, and what the file has. For "modifiers", each is one modifier or null. */
  held: unknown;
  incoming: unknown;
  outcome: ChangeOutcome;
}

/** The changes to one item, or to the character's own fields. */
export interface ChangedFields {
  name: string;
  /** The item's type and kind, which its `values` are named by. Blank for the character. */
  type: string;
  kind: string;
  changes: FieldChange[];
}

/** By the items' names. */
export interface ChangedItems {
  added: string[];
  removed: string[];
  /** They have left the file, and stay because they were edited. */
  stayed: string[];
  /** They were deleted on the sheet, and the file has not changed them since. */
  leftOut: string[];
}

export interface ImportChanges extends ChangedItems {
  fields: ChangedFields[];
}
