import { itemsByType } from "../../src/world/character";
import { character } from "../rules/characters";

/** An actor of the compendia as the rules read it, with these changes to the `system` of each item. */
export function asCharacter({ system, items }, changes = {}) {
  const owned = items.map((item) => ({ ...item, id: item._id, system: { ...item.system, ...changes } }));
  return { ...character(), stored: system, items: itemsByType({ items: owned }) };
}
