/** The sides that an imported character can be put on. They are dispositions of its token. */
export const SIDES = ["friendly", "neutral", "hostile"] as const;
export type Side = (typeof SIDES)[number];
