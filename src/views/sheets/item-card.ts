import type { Character } from "../../rules/character/character";
import type { ItemCard } from "../../rules/record/item-card";
import type { Translate } from "../text";
import { itemRows, notesById } from "./rows";

/** An item as its row has it, with its notes in full. It names no other actor. Null if the item is gone. */
export function itemCardOf(t: Translate, character: Character, id: string): ItemCard | null {
  const row = Object.values(itemRows(t, character))
    .flat()
    .find((each) => each.id === id);
  if (!row) return null;
  const { name, img, kind, detail = "", dice = "", cost = "" } = row;
  return {
    name,
    img,
    kind,
    detail,
    dice,
    cost,
    leftToGm: row.leftToGm ?? "",
    notes: notesById(character).get(id) ?? "",
  };
}
