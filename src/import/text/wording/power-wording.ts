import type { Owner } from "./draft";
import type { Shape } from "./sizes";
import { phrase, type Words } from "./words";

/** The words for one power, and how to read the rest of its description. */
export interface PowerWording {
  xmlid: string;
  /** What an item is called that has no name of its own. */
  label: string;
  names: RegExp;
  /** Null if the description lacks what the power cannot be without. */
  read(words: Words, owner: Owner, named: string): Shape | null;
  /** Its price depends on more than is read, so points that are printed for it are taken as they are. */
  openPrice?: boolean;
  /** It names another power, which is then no power of its owner's. */
  namesPowers?: boolean;
}

/** The label is one of its names. */
export function power(
  xmlid: string,
  label: string,
  names: string,
  read: PowerWording["read"] = () => ({}),
  flags: Pick<PowerWording, "openPrice" | "namesPowers"> = {},
): PowerWording {
  return { xmlid, label, names: phrase([names, label].filter(Boolean).join("|")), read, ...flags };
}
