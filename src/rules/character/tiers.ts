export const TIERS = ["incompetent", "normal", "mook", "agent", "super"] as const;

/** How tough a character is, from an Incompetent to a Super. All but Supers are extras. */
export type Tier = (typeof TIERS)[number];

/** What it takes to put an extra out of the fight without rolling damage. */
export interface Takedown {
  /** Whole dice that take the figure out. */
  dice: number;
  /** The price of pulling that many dice, charged as DCV. */
  penalty: number;
}

interface TierRow {
  /** The CVs that anyone who knows the tier may assume. */
  cvs: readonly number[];
  /** The most defense that it has, armor included. */
  defense: number;
  takedown: Takedown | null;
}

export const TIER_TABLE: Record<Tier, TierRow> = {
  incompetent: { cvs: [2, 3], defense: 2, takedown: null },
  normal: { cvs: [3], defense: 3, takedown: { dice: 4, penalty: 1 } },
  mook: { cvs: [4], defense: 6, takedown: { dice: 6, penalty: 2 } },
  agent: { cvs: [5], defense: 12, takedown: { dice: 9, penalty: 3 } },
  super: { cvs: [], defense: 0, takedown: null },
};

export function isExtra(tier: Tier): boolean {
  return tier !== "super";
}

/** "Mook" among "Mook 1" and "Mook 3" becomes "Mook 4", so old cards never name a newcomer. */
export function numberedName(name: string, taken: readonly string[]): string {
  const numbers = taken.map((other) => (other.startsWith(`${name} `) ? other.slice(name.length + 1) : ""));
  return `${name} ${String(Math.max(0, ...numbers.filter((text) => /^\d{1,6}$/.test(text)).map(Number)) + 1)}`;
}
