/**
 * The token settings of a linked character. Foundry's tokens start without vision and its scenes without light, so the
 * range, which is how far a token sees in the dark, covers any battle map. A portrait should not turn as it moves.
 */
export const LINKED_TOKEN_VISION = { sight: { enabled: true, range: 200 }, lockRotation: true };
