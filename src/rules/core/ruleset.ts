/** The edition of the rules. 5 stands for the 4th and 5th editions. */
export type Edition = 5 | 6;

export const SWITCHES = [
  "spreadPrice",
  "pulling",
  "pushing",
  "takedowns",
  "knockout",
  "stunned",
  "recovering",
  "holding",
  "levels",
  "noncombat",
  "grabs",
] as const;
/** A rule that has a house form and a book form. */
type Switch = (typeof SWITCHES)[number];

export const PRESETS = ["house", "book6"] as const;
/** A named position for all the switches. */
export type Preset = (typeof PRESETS)[number];

/** Everything about a world that changes a rule. A switch that is on picks the house rule. */
export interface Ruleset {
  edition: Edition;
  house: Record<Switch, boolean>;
  spreadingAllowed: boolean;
  mentalAvadsSpread: boolean;
  knockback: boolean;
  /** A location is rolled for every hit that is not a called shot. */
  hitLocations: boolean;
}

export function presetRuleset(preset: Preset): Ruleset {
  const on = preset === "house";
  return {
    edition: on ? 5 : 6,
    house: Object.fromEntries(SWITCHES.map((key) => [key, on])) as Ruleset["house"],
    spreadingAllowed: true,
    mentalAvadsSpread: false,
    knockback: true,
    hitLocations: false,
  };
}

export function readEdition(stored: number): Edition {
  return stored === 6 ? 6 : 5;
}
