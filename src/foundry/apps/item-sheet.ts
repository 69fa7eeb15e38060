import { switchPower } from "../../client/character/powers";
import { droppedChoice, followingKind, itemContext } from "../../client/screens/item-sheet";
import type { Answers } from "../../views/prompt";
import { type ItemContext, pricingEdition } from "../../views/sheets/items/context";
import { asUpdated, type ItemUpdate, updateFor } from "../../views/sheets/items/edits";
import { withModifier, withoutModifier, withUsualValue } from "../../views/sheets/items/modifier-edits";
import { type ItemView, itemView } from "../../views/sheets/items/view";
import type { ReadonlyActor } from "../../world/documents";
import { templatePath } from "../../world/system";
import { notifyingErrors, t } from "../core/notifications";
import { isCharacter } from "../data/documents";
import { plainItem } from "../data/preparing";
import { read, world } from "../readers/world";
import { client } from "./client";
import { bindFieldDrops, type FieldDrop } from "./field-drops";
import { explainOwnErrors, inTurn, readAll, saveForm, SHEET_PARTIALS } from "./form";
import { isDoubleClick } from "./keys";
import { ModifierPicker } from "./modifier-picker";
import { morphParts } from "./morph";
import { PlainNotes } from "./notes/plain-notes";
import { openSheets } from "./open-sheets";
import { bindSheetKeys } from "./sheet-keys";
import { sheetPlace } from "./sheet-place";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ItemSheetV2 } = foundry.applications.sheets;

type Base = foundry.applications.sheets.ItemSheetV2;

const SIZE = { width: 520, height: 640 };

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

/** The sheet of every type of item. Worlds store this name as a choice of sheet, so it cannot change. */
export class PowerSheet extends HandlebarsApplicationMixin(ItemSheetV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["segment-twelve", "s12-sheet"],
    window: { resizable: true },
    form: { handler: PowerSheet.onSubmit, submitOnChange: true },
    actions: { use: PowerSheet.onButton },
  };

  static override PARTS = {
    sheet: { template: templatePath("sheets/item"), templates: [...SHEET_PARTIALS, templatePath("sheets/modifiers")] },
  };

  private picker: ModifierPicker | null = null;
  private notes: PlainNotes | null = null;

  constructor(options: NonNullable<ConstructorParameters<typeof ItemSheetV2>[0]>) {
    super({ ...options, position: { ...SIZE, ...sheetPlace(SIZE.width), ...options.position } });
  }

  protected override async _prepareContext(options: Parameters<Base["_prepareContext"]>[0]) {
    const { item } = this;
    const { name, img } = item._source;
    const shown = { id: this.id, name, img, view: viewOf(item), canEdit: this.isEditable };
    return { ...(await super._prepareContext(options)), ...shown };
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: never): void {
    super._replaceHTML(morphParts(parts, content), content, options);
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    explainOwnErrors(this.element);
    bindSheetKeys(this.element);
    bindFieldDrops(this.element, (drop) => void notifyingErrors(() => this.takeDrop(drop)));
    openSheets.add(this);
    this.picker = new ModifierPicker(this.element);
    this.element.addEventListener("input", () => {
      this.preview();
    });
  }

  /** A save may land while the next field is being typed in. */
  protected override async _onRender(context: never, options: never): Promise<void> {
    await super._onRender(context, options);
    const field = this.element.querySelector("textarea");
    if (field !== this.notes?.field) this.notes = field && new PlainNotes(this, field);
    this.notes?.draw();
    this.preview();
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    openSheets.delete(this);
    void this.notes?.save();
  }

  /** Has the summary and the search follow the typing. */
  private preview(): void {
    const view = viewOf(this.item, readAll(this.element).values);
    const line = this.element.querySelector(".s12-summary");
    if (line) line.textContent = view?.summary ?? "";
    this.picker?.show(view?.groups.flatMap(({ modifiers }) => modifiers?.offers ?? []) ?? []);
  }

  /** Without this override the type checker runs out of stack on the mixin. */
  protected override async _preRender(context: never, options: never): Promise<void> {
    await super._preRender(context, options);
  }

  private async takeDrop(drop: FieldDrop): Promise<void> {
    const { item } = this;
    const chosen = droppedChoice(t, contextOf(item), item.actor?.uuid ?? "", drop);
    await inTurn(() => saveEdits(item, { [drop.name]: chosen }));
  }

  /** The focus goes to the new modifier's first field, if it has one. */
  private async addModifier(key: string): Promise<void> {
    const name = this.picker?.customName;
    this.picker?.close();
    const waiting = this.element.ownerDocument.activeElement;
    await changeModifiers(this.item, (modifiers) => withModifier(modifiers, key, name));
    await this.render();
    if (this.element.ownerDocument.activeElement !== waiting) return;
    this.element.querySelector<HTMLElement>(".s12-own-modifiers > :last-child :is(input, select)")?.focus();
  }

  private async press(event: MouseEvent, { use, what = "" }: DOMStringMap): Promise<unknown> {
    const { item } = this;
    const owner = ownerOf(item);
    if (!this.isEditable) return;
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

  private static onButton(this: PowerSheet, event: MouseEvent, button: HTMLElement): Promise<void> {
    return notifyingErrors(() => this.press(event, button.dataset));
  }

  private static onSubmit(this: PowerSheet, _event: Event, form: HTMLFormElement): Promise<void> {
    return notifyingErrors(() => saveForm(this, form, (edits) => saveEdits(this.item, edits)));
  }
}
