/** What the GM tells the Danger Room to assume. */

/** The furthest of each step of the range modifier, in metres. */
export const RANGES = [8, 16, 32, 64, 128] as const;

/** Where everyone's combat levels are. With `split`, an odd one goes to OCV. */
export const LEVEL_PLACES = ["ocv", "split", "dcv", "damage"] as const;

/** Whether figures switch on what they would for a fight, or keep the switches of their sheets. */
export const POWER_CHOICES = ["ready", "sheet"] as const;

export interface Setup {
  metres: (typeof RANGES)[number];
  levels: (typeof LEVEL_PLACES)[number];
  powers: (typeof POWER_CHOICES)[number];
}

export const DEFAULT_SETUP: Setup = { metres: 8, levels: "ocv", powers: "ready" };
