import { tierOf } from "../../rules/character/figure";
import { isOneOf } from "../../rules/words";
import { characterView, type SheetSource } from "../../views/sheets/character";
import { visibleFigures } from "../canvas/tokens";
import { DefenseData, FrameworkData } from "../data/items";
import { ITEM_TYPES } from "../documents/item";
import { Refusal, reporting, t } from "../messages";
import { characterOf, itemsOf, slotOf } from "../read";
import { currentRuleset } from "../settings";
import { templatePath } from "../system";
import { explainOwnErrors, saveForm, SHEET_PARTIALS } from "./form";

const { ApplicationV2, DialogV2, HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2 } = foundry.applications.sheets;

type Base = foundry.applications.sheets.ActorSheetV2;

function sheetSource(actor: Actor.Implementation): SheetSource {
  const source: SheetSource = {
    character: characterOf(actor),
    ruleset: currentRuleset(),
    attacks: [],
    defenses: [],
    frameworks: [],
  };
  for (const item of itemsOf(actor)) {
    const listed = { id: item.id ?? "", name: item.name, img: item.img ?? "" };
    const slot = slotOf(item);
    if (slot) source.attacks.push({ ...listed, ...slot });
    if (item.system instanceof DefenseData) source.defenses.push({ ...listed, defense: item.system.toObject() });
    if (item.system instanceof FrameworkData) source.frameworks.push({ ...listed, framework: item.system.toObject() });
  }
  return source;
}

async function openSheet(item: Item.Implementation | undefined): Promise<void> {
  const sheet = item?.sheet;
  if (sheet instanceof ApplicationV2) await sheet.render({ force: true });
}

async function confirmDelete(item: Item.Implementation): Promise<void> {
  const question = foundry.utils.escapeHTML(t("sheet.confirmDelete", { name: item.name }));
  const sure = await DialogV2.confirm({ window: { title: "S12.sheet.deleteTitle" }, content: `<p>${question}</p>` });
  if (sure) await item.delete();
}

export class CharacterSheet extends HandlebarsApplicationMixin(ActorSheetV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["segment-twelve", "s12-sheet"],
    position: { width: 560, height: 640 },
    window: { resizable: true },
    form: { handler: CharacterSheet.onSubmit, submitOnChange: true },
    actions: { useItem: CharacterSheet.onItem, addItem: CharacterSheet.onAdd, restore: CharacterSheet.onRestore },
  };

  static override PARTS = {
    sheet: {
      template: templatePath("sheets/character"),
      templates: [...SHEET_PARTIALS, templatePath("sheets/vitals"), templatePath("sheets/item-list")],
      scrollable: [""],
    },
  };

  /** Someone with limited rights knows the token, not the actor behind it. */
  override get title(): string {
    const { actor } = this;
    if (!actor.limited) return super.title;
    return (actor.token ?? visibleFigures().find((token) => token.actor === actor) ?? actor.prototypeToken).name;
  }

  protected override async _prepareContext(options: Parameters<Base["_prepareContext"]>[0]) {
    const { actor } = this;
    const source = sheetSource(actor);
    const { stored } = source.character;
    const shared = { id: this.id, img: actor.img, canEdit: this.isEditable, isGM: game.user.isGM };
    const shown = actor.limited
      ? { name: this.title, tier: t(stored.tierUnclear ? "tier.unclear" : `tier.${tierOf(stored)}`) }
      : { name: actor.name, view: characterView(t, source) };
    return { ...(await super._prepareContext(options)), ...shared, ...shown };
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    explainOwnErrors(this.element);
  }

  /** Without this override the type checker runs out of stack on the mixin. */
  protected override async _preRender(context: never, options: never): Promise<void> {
    await super._preRender(context, options);
  }

  private static onSubmit(this: CharacterSheet, _event: Event, form: HTMLFormElement): Promise<void> {
    return reporting(() => saveForm(this, form, (edits) => this.actor.edit(edits)));
  }

  private static onItem(this: CharacterSheet, _event: Event, button: HTMLElement): Promise<void> {
    return reporting(async () => {
      const item = this.actor.items.get(button.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
      const { use } = button.dataset;
      if (!item || !this.isEditable) throw new Refusal("notYourFigure", { name: this.title });
      if (use === "attack") await item.attack();
      else if (use === "edit") await openSheet(item);
      else if (use === "delete") await confirmDelete(item);
      else if (use === "reload") await item.reload();
      else if (item.system instanceof DefenseData) await item.update({ system: { active: !item.system.active } });
    });
  }

  private static onAdd(this: CharacterSheet, _event: Event, { dataset: { type } }: HTMLElement): Promise<void> {
    return reporting(async () => {
      if (!this.isEditable || !isOneOf(ITEM_TYPES, type)) return;
      const sort = Math.max(0, ...itemsOf(this.actor).map((item) => item.sort)) + 100_000;
      const created = await this.actor.createEmbeddedDocuments("Item", [{ name: t(`sheet.new.${type}`), type, sort }]);
      await openSheet(created[0]);
    });
  }

  private static onRestore(this: CharacterSheet, _event: Event, { dataset: { loss } }: HTMLElement): Promise<void> {
    return reporting(() => game.user.isGM && this.actor.restorePower(loss ?? ""));
  }
}
