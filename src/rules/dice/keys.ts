/** The names under which dice are stored. They cannot change, and only this file knows how they are made. */

/** Whose a card's dice are: one row's, or those that all the targets of one of its attacks share. */
type Owner = { row: number } | { attack: number };

/** A purpose that is one of several, such as the location of one shot of a burst. */
export function subPurpose(purpose: string, ...which: (string | number)[]): string {
  return [purpose, ...which].join(":");
}

/** The key of some of a card's dice, such as "toHit:2" or "damage". */
export function cardDiceKey(purpose: string, owner: Owner): string {
  if ("row" in owner) return `${purpose}:${owner.row}`;
  return owner.attack > 0 ? `${purpose}/${owner.attack}` : purpose;
}

/** What a card's dice are for, and the id of their row, which is null for shared dice. */
export function readCardDiceKey(key: string): { purpose: string; row: number | null } {
  const [first = "", ...rest] = key.split(":");
  return { purpose: first.replace(/\/\d+$/, ""), row: rest.length > 0 ? Number(rest.at(-1)) : null };
}

/** The key of dice that the clock rolls for one Combatant. */
export function clockDiceKey(tick: number, combatant: string, purpose: string): string {
  return `${tick}:${combatant}:${purpose}`;
}

export function tickOfClockDiceKey(key: string): number {
  return parseInt(key);
}
