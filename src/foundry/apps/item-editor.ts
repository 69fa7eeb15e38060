/** What an item's sheet shows and does. It loads when the first one is opened. */
import { switchPower } from "../../client/character/powers";
import { droppedChoice, followingKind, itemContext } from "../../client/screens/item-sheet";
import type { Answers } from "../../views/prompt";
import { type ItemContext, pricingEdition } from "../../views/sheets/items/context";
import { asUpdated, type ItemUpdate, updateFor } from "../../views/sheets/items/edits";
import { withModifier, withoutModifier, withUsualValue } from "../../views/sheets/items/modifier-edits";
import { type ItemView, itemView } from "../../views/sheets/items/view";
import type { ReadonlyActor } from "../../world/documents";
import { notifyingErrors, t } from "../core/notifications";
import { isCharacter } from "../data/documents";
import { plainItem } from "../data/preparing";
import { read, world } from "../readers/world";
import { client } from "./client";
import { bindFieldDrops, type FieldDrop } from "./field-drops";
import { inTurn, readAll, saveForm } from "./form";
import { isDoubleClick } from "./keys";
import { ModifierPicker } from "./modifier-picker";

interface Sheet {
  readonly item: Item.Implementation;
  readonly element: HTMLElement;
  readonly isEditable: boolean;
  render(): Promise<unknown>;
}

function ownerOf({ actor }: Item.Implementation): ReadonlyActor | null {
  return actor && isCharacter(actor) ? read.actor(actor) : null;
}

function contextOf(item: Item.Implementation): ItemContext {
  return itemContext(world, ownerOf(item), { id: item.id ?? "", name: item.name });
}

/** With `typed`, as it would be if its form were saved now. */
function viewOf(item: Item.Implementation, typed: Answers = {}): ItemView | null {
  const stored = item.limited ? null : plainItem(item);
  if (!stored) return null;
  const context = contextOf(item);
  const update = updateFor(stored.system, typed, pricingEdition(context));
  return itemView(t, stored.type, asUpdated(stored.system, update), context);
}

async function saveEdits(item: Item.Implementation, edits: Answers): Promise<unknown> {
  const stored = plainItem(item);
  if (!stored) return item.update(edits);
  return item.update(updateFor(stored.system, followingKind(t, stored, edits), pricingEdition(contextOf(item))));
}

/** It waits for any field that is being saved, since that writes the whole list too. */
function changeModifiers(item: Item.Implementation, change: (modifiers: object[]) => object[]): Promise<unknown> {
  return inTurn(async () => {
    const system = plainItem(item)?.system;
    if (!system || !("modifiers" in system)) return;
    const update: ItemUpdate = { "system.modifiers": change(system.modifiers) };
    await item.update(update);
  });
}

export class ItemEditor {
  private picker: ModifierPicker | null = null;

  constructor(private readonly sheet: Sheet) {}

  view(): ItemView | null {
    return viewOf(this.sheet.item);
  }

  /** For each opening of the sheet, which has a new element then. */
  listen(): void {
    const { element } = this.sheet;
    bindFieldDrops(element, (drop) => void notifyingErrors(() => this.takeDrop(drop)));
    this.picker = new ModifierPicker(element);
    element.addEventListener("input", () => {
      this.preview();
    });
  }

  save(form: HTMLFormElement): Promise<void> {
    return saveForm(this.sheet, form, (edits) => saveEdits(this.sheet.item, edits));
  }

  /** Has the summary and the search follow the typing. */
  preview(): void {
    const view = viewOf(this.sheet.item, readAll(this.sheet.element).values);
    const line = this.sheet.element.querySelector(".s12-summary");
    if (line) line.textContent = view?.summary ?? "";
    this.picker?.show(view?.groups.flatMap(({ modifiers }) => modifiers?.offers ?? []) ?? []);
  }

  private async takeDrop(drop: FieldDrop): Promise<void> {
    const { item } = this.sheet;
    const chosen = droppedChoice(t, contextOf(item), item.actor?.uuid ?? "", drop);
    await inTurn(() => saveEdits(item, { [drop.name]: chosen }));
  }

  /** The focus goes to the new modifier's first field, if it has one. */
  private async addModifier(key: string): Promise<void> {
    const name = this.picker?.customName;
    this.picker?.close();
    const waiting = this.sheet.element.ownerDocument.activeElement;
    await changeModifiers(this.sheet.item, (modifiers) => withModifier(modifiers, key, name));
    await this.sheet.render();
    if (this.sheet.element.ownerDocument.activeElement !== waiting) return;
    this.sheet.element.querySelector<HTMLElement>(".s12-own-modifiers > :last-child :is(input, select)")?.focus();
  }

  async press(event: MouseEvent, { use, what = "" }: DOMStringMap): Promise<unknown> {
    const { item } = this.sheet;
    const owner = ownerOf(item);
    if (!this.sheet.isEditable) return;
    if (use === "switch") return owner && switchPower(client, owner, item.id ?? "");
    if (isDoubleClick(event)) return;
    if (use === "addModifier") return this.addModifier(what);
    // The button that has the focus is about to go.
    this.picker?.close();
    return changeModifiers(item, (modifiers) =>
      use === "removeModifier"
        ? withoutModifier(modifiers, what, pricingEdition(contextOf(item)))
        : withUsualValue(modifiers, what),
    );
  }
}
