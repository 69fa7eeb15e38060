/** An item that was sent to the chat from a sheet. */
import * as v from "valibot";

const itemCardSchema = v.object({
  name: v.string(),
  img: v.string(),
  kind: v.string(),
  detail: v.string(),
  dice: v.string(),
  cost: v.string(),
  leftToGm: v.string(),
  /** Plain text, without the GM's secrets. */
  notes: v.string(),
});

/** The words of its row at that time, so a later change to the item alters no card. */
export type ItemCard = v.InferOutput<typeof itemCardSchema>;

export function readItemCard(stored: unknown): ItemCard | null {
  const { success, output } = v.safeParse(itemCardSchema, stored);
  return success ? output : null;
}
