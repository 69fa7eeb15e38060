/** Dropping an actor or a power on an item's sheet, for a field that names one. */
import * as v from "valibot";

const dragSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ type: v.picklist(["Actor", "Item"]), uuid: v.string() }),
);

export interface FieldDrop {
  /** The field's name in the form. */
  name: string;
  type: "item" | "actor";
  uuid: string;
}

/** Foundry's own item sheet takes no drops on v13. A drop anywhere on the sheet goes to the first field that takes its type. */
export function bindFieldDrops(sheet: HTMLElement, onDrop: (drop: FieldDrop) => void): void {
  sheet.addEventListener("dragover", (event) => {
    if (sheet.querySelector("select[data-accepts]:enabled")) event.preventDefault();
  });
  sheet.addEventListener("drop", (event) => {
    const { success, output } = v.safeParse(dragSchema, event.dataTransfer?.getData("text/plain"));
    if (!success) return;
    const type = output.type === "Actor" ? "actor" : "item";
    const field = sheet.querySelector<HTMLSelectElement>(`select[data-accepts=${type}]:enabled`);
    if (!field) return;
    event.preventDefault();
    onDrop({ name: field.name, type, uuid: output.uuid });
  });
}
