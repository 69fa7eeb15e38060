import { isOneOf } from "../../rules/core/one-of";
import { readEdition } from "../../rules/core/ruleset";
import { ITEM_TYPES, type StoredItems } from "../../rules/powers/stored";
import type { Answers } from "../../views/prompt";
import type { ItemContext } from "../../views/sheets/items/common";
import { asTyped, type ItemView, itemView } from "../../views/sheets/items/view";
import { templatePath } from "../../world/system";
import { notifyingErrors, t } from "../core/notifications";
import { settings } from "../core/settings";
import { characterData, isCharacter, itemsOf } from "../data/documents";
import { FrameworkData, ITEM_MODELS } from "../data/items";
import { explainOwnErrors, readAll, saveForm, SHEET_PARTIALS } from "./form";
import { morphParts } from "./morph";
import { bindSheetKeys } from "./sheet-keys";
import { sheetPlace } from "./sheet-place";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ItemSheetV2 } = foundry.applications.sheets;

type Base = foundry.applications.sheets.ItemSheetV2;

const SIZE = { width: 520, height: 620 };

function contextOf({ actor }: Item.Implementation): ItemContext {
  const worldEdition = settings.ruleset.edition;
  if (!actor || !isCharacter(actor)) return { worldEdition, ownerEdition: worldEdition, ownerStr: 0, frameworks: [] };
  const owner = characterData(actor);
  return {
    worldEdition,
    ownerEdition: readEdition(owner.edition),
    ownerStr: owner.characteristics.str,
    frameworks: itemsOf(actor).flatMap(({ id, name, system }) =>
      system instanceof FrameworkData ? [{ id: id ?? "", name, system: system.toObject() }] : [],
    ),
  };
}

function viewOf(item: Item.Implementation, typed: Answers = {}): ItemView | null {
  const { type, system } = item;
  if (item.limited || !isOneOf(ITEM_TYPES, type) || !(system instanceof ITEM_MODELS[type])) return null;
  const stored: StoredItems[typeof type] = system.toObject();
  return itemView(t, type, asTyped(stored, typed), contextOf(item));
}

/** The sheet of every type of item. Worlds store this name as a choice of sheet, so it cannot change. */
export class PowerSheet extends HandlebarsApplicationMixin(ItemSheetV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["segment-twelve", "s12-sheet"],
    window: { resizable: true },
    form: { handler: PowerSheet.onSubmit, submitOnChange: true },
  };

  static override PARTS = {
    sheet: { template: templatePath("sheets/item"), templates: SHEET_PARTIALS },
  };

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
    this.element.addEventListener("input", () => {
      this.previewSummary();
    });
  }

  /** A save may land while the next field is being typed in. */
  protected override async _onRender(context: never, options: never): Promise<void> {
    await super._onRender(context, options);
    this.previewSummary();
  }

  private previewSummary(): void {
    const line = this.element.querySelector(".s12-summary");
    if (line) line.textContent = viewOf(this.item, readAll(this.element).values)?.summary ?? "";
  }

  /** Without this override the type checker runs out of stack on the mixin. */
  protected override async _preRender(context: never, options: never): Promise<void> {
    await super._preRender(context, options);
  }

  private static onSubmit(this: PowerSheet, _event: Event, form: HTMLFormElement): Promise<void> {
    return notifyingErrors(() => saveForm(this, form, (edits) => this.item.update(edits)));
  }
}
