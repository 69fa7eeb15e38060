/** Endurance Reserves. What has been used of one is counted with the figure's charges, under the reserve's id. */
import type { Build } from "../powers/build";
import type { Character } from "./character";
import { currentOf } from "./current";
import { grantsOfKind } from "./owned-grants";
import { firstEndReserve, spentOn } from "./owned-powers";
import type { PowerState } from "./power-states";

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

/** The reserve that a character draws on: the fullest, or with none working an empty one. Null if it has none at all. */
export function fullestEndReserve(character: Character): EndReserve | null {
  const owned = firstEndReserve(character.items);
  if (!owned) return null;
  const [fullest] = endReservesOf(character).sort((a, b) => b.left - a.left);
  return fullest
    ? { item: fullest.item, name: fullest.name, left: fullest.left }
    : { item: owned.id, name: owned.name, left: 0 };
}

/** Null for a power that runs on its owner's END, as one does whose owner has no reserve. */
export function endReserveFor(character: Character, { usage }: Pick<Build, "usage">): EndReserve | null {
  return usage.usesEndReserve ? fullestEndReserve(character) : null;
}

/** The power whose STR draws on a reserve, if the character has one that is working. */
export function strOnReserve(character: Character): PowerState | undefined {
  const added = grantsOfKind(currentOf(character).grants, "add");
  return added.find(({ stat, from }) => stat === "str" && from.build.usage.usesEndReserve)?.from;
}
