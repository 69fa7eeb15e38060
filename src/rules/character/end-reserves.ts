/** Endurance Reserves. What has been used of one is counted with the figure's charges, under the reserve's id. */
import type { Build } from "../powers/build";
import type { Character } from "./character";
import { currentOf } from "./current";
import { grantsOfKind } from "./owned-grants";
import { firstEndReserve, spentOn } from "./owned-powers";

export interface EndReserve {
  item: string;
  name: string;
  left: number;
}

/** Those that are working. */
export function endReservesOf(character: Character): (EndReserve & { end: number; rec: number })[] {
  return grantsOfKind(currentOf(character).grants, "endReserve").map(({ from: { item }, end, rec }) => ({
    item: item.id,
    name: item.name,
    left: Math.max(0, end - spentOn(character, item.id)),
    end,
    rec,
  }));
}

/**
 * The reserve that a power draws on: the fullest, or with none working an empty one. Null for a power that runs on its
 * owner's END, as one does whose owner has no reserve at all.
 */
export function endReserveFor(character: Character, { usage }: Build): EndReserve | null {
  const owned = firstEndReserve(character.items);
  if (!usage.usesEndReserve || !owned) return null;
  const [fullest] = endReservesOf(character).sort((a, b) => b.left - a.left);
  return fullest
    ? { item: fullest.item, name: fullest.name, left: fullest.left }
    : { item: owned.id, name: owned.name, left: 0 };
}
