import type { Sight } from "../sight";

/** How one viewer stands to the figure of one part. */
export interface PartAccess extends Sight {
  /** Its token is hidden from this viewer. */
  concealed: boolean;
  /** Its token or its actor has been deleted. */
  gone: boolean;
  mayApply: boolean;
}

export interface CardViewer {
  isGM: boolean;
  mayUndo: boolean;
  gmConnected: boolean;
  /** By part: the attacker, then the targets. */
  parts: PartAccess[];
}

export const NO_ACCESS: PartAccess = { open: false, tierUnclear: true, concealed: true, gone: true, mayApply: false };
