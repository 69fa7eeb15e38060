import { readEdition } from "../../rules/ruleset";
import { inRows } from "../../views/sheets/fields";
import {
  attackView,
  defenseView,
  frameworkView,
  type ItemSetting,
  type ItemView,
  levelsView,
  movementView,
  skillView,
} from "../../views/sheets/items";
import { AttackData, DefenseData, FrameworkData, LevelsData, MovementData, SkillData } from "../data/items";
import { reporting, t } from "../messages";
import { characterData, isCharacter, itemsOf } from "../read/documents";
import { currentRuleset } from "../settings";
import { templatePath } from "../system";
import { explainOwnErrors, saveForm, SHEET_PARTIALS } from "./form";
import { morphParts } from "./morph";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ItemSheetV2 } = foundry.applications.sheets;

type Base = foundry.applications.sheets.ItemSheetV2;

function settingOf({ actor }: Item.Implementation): ItemSetting {
  const worldEdition = currentRuleset().edition;
  if (!actor || !isCharacter(actor)) return { worldEdition, ownerEdition: worldEdition, ownerStr: 0, frameworks: [] };
  const owner = characterData(actor);
  return {
    worldEdition,
    ownerEdition: readEdition(owner.edition),
    ownerStr: owner.characteristics.str,
    frameworks: itemsOf(actor)
      .filter(({ system }) => system instanceof FrameworkData)
      .map(({ id, name }) => ({ id: id ?? "", name })),
  };
}

function viewOf(item: Item.Implementation): ItemView | null {
  const { system } = item;
  if (system instanceof AttackData) return attackView(t, system.toObject(), settingOf(item));
  if (system instanceof DefenseData) return defenseView(t, system.toObject(), settingOf(item));
  if (system instanceof MovementData) return movementView(t, system.toObject(), settingOf(item));
  if (system instanceof SkillData) return skillView(t, system.toObject());
  if (system instanceof LevelsData) return levelsView(t, system.toObject());
  return system instanceof FrameworkData ? frameworkView(t, system.toObject()) : null;
}

export class PowerSheet extends HandlebarsApplicationMixin(ItemSheetV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["segment-twelve", "s12-sheet"],
    position: { width: 520, height: 620 },
    window: { resizable: true },
    form: { handler: PowerSheet.onSubmit, submitOnChange: true },
  };

  static override PARTS = {
    sheet: { template: templatePath("sheets/item"), templates: SHEET_PARTIALS },
  };

  protected override async _prepareContext(options: Parameters<Base["_prepareContext"]>[0]) {
    const { item } = this;
    const view = item.limited ? null : viewOf(item);
    const shown = { id: this.id, name: item.name, img: item.img, view, groups: view?.groups.map(inRows) };
    return { ...(await super._prepareContext(options)), ...shown };
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: never): void {
    super._replaceHTML(morphParts(parts, content), content, options);
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    explainOwnErrors(this.element);
  }

  /** Without this override the type checker runs out of stack on the mixin. */
  protected override async _preRender(context: never, options: never): Promise<void> {
    await super._preRender(context, options);
  }

  private static onSubmit(this: PowerSheet, _event: Event, form: HTMLFormElement): Promise<void> {
    return reporting(() => saveForm(this, form, (edits) => this.item.update(edits)));
  }
}
