import { ITEM_TYPES } from "../../rules/character/stored";
import { tierChanges } from "../../rules/character/tier-numbers";
import { isOneOf } from "../../rules/words";
import { characterView, type Layout, layoutOf, limitedView } from "../../views/sheets/character";
import { effectRows } from "../../views/sheets/effects";
import { tierOffer } from "../../views/sheets/tier";
import { command, doDeed } from "../actions/deeds";
import { useMark } from "../actions/marks";
import { switchPower } from "../actions/powers";
import { MANEUVER_DRAG } from "../canvas/drops";
import { targetedTokens, tokenOf } from "../canvas/tokens";
import { Refusal, reporting, t } from "../messages";
import { characterOf, storedCharacterOf } from "../read/character";
import { characterData, itemsOf } from "../read/documents";
import { listedEffects } from "../read/effects";
import { fightOf, placeOf } from "../read/footing";
import { identify, withKnownNames } from "../secrets";
import { templatePath } from "../system";
import { openAttackOrVolley } from "./attack-dialog";
import { confirm } from "./confirm";
import { explainOwnErrors, saveForm, SHEET_PARTIALS } from "./form";
import { isDoubleClick } from "./keys";
import { morphParts } from "./morph";
import { bindSheetKeys } from "./sheet-keys";
import { sheetPlace } from "./sheet-place";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2 } = foundry.applications.sheets;

type Base = foundry.applications.sheets.ActorSheetV2;

const SIZES: Record<Layout | "limited", { width: number; height: number }> = {
  full: { width: 560, height: 640 },
  extra: { width: 460, height: 600 },
  object: { width: 460, height: 400 },
  limited: { width: 400, height: 340 },
};

function sizeFor(actor: Actor.Implementation): (typeof SIZES)[Layout] {
  return SIZES[actor.limited ? "limited" : layoutOf(characterData(actor))];
}

/** An actor in the directory shows only what its entry does, since a tier or a focus could be matched to a token's. */
function limitedContext(actor: Actor.Implementation): object {
  if (!actor.token) return { name: actor.name, img: actor.img, portraitOnly: true };
  const identity = identify(actor.token);
  const { name, img, named } = identity;
  return named ? { name, img, ...limitedView(t, characterOf(actor), identity) } : { name, img, portraitOnly: true };
}

const openSheets = new Set<CharacterSheet>();

/** A sheet shows what depends on the clock and the settings, which Foundry does not redraw it for. */
export function redrawSheets(): void {
  for (const sheet of openSheets) void reporting(() => sheet.render());
}

async function openSheet(item: Item.Implementation | undefined): Promise<void> {
  const sheet = item?.sheet;
  if (sheet instanceof ApplicationV2) await sheet.render({ force: true });
}

async function useItem(actor: Actor.Implementation, item: Item.Implementation, use: string | undefined): Promise<void> {
  if (use === "attack") await openAttackOrVolley(tokenOf(actor), item.id, targetedTokens());
  else if (use === "roll") await actor.rollCheck(item.id ?? "");
  else if (use === "edit") await openSheet(item);
  else if (use === "reload") await item.reload();
  else if (use === "switch") await switchPower(actor, item);
  else if (await confirm("sheet.deleteTitle", t("sheet.confirmDelete", { name: item.name }))) await item.delete();
}

async function useEffect(actor: Actor.Implementation, uuid: string, use: string | undefined): Promise<void> {
  const effect = [...actor.allApplicableEffects()].find((each) => each.uuid === uuid);
  if (!effect) return;
  if (use === "switch") await effect.update({ disabled: !effect.disabled });
  else if (await confirm("activeEffect.deleteTitle", t("sheet.confirmDelete", { name: effect.name }))) {
    await effect.delete();
  }
}

async function addItem(actor: Actor.Implementation, type: string | undefined): Promise<void> {
  if (!isOneOf(ITEM_TYPES, type)) return;
  const sort = Math.max(0, ...itemsOf(actor).map((item) => item.sort)) + 100_000;
  const created = await actor.createEmbeddedDocuments("Item", [{ name: t(`sheet.new.${type}`), type, sort }]);
  await openSheet(created[0]);
}

/** `step` is the moment that the sheet showed, so that a late click cannot end the next figure's Phase. */
async function endPhase(actor: Actor.Implementation, step: number): Promise<void> {
  const place = placeOf(actor);
  if (place) await command(place.combat, "next", step);
}

async function rollToWake(actor: Actor.Implementation): Promise<void> {
  const place = placeOf(actor);
  if (place) await doDeed(place.combat, place.id, "wake");
}

async function fitTier(actor: Actor.Implementation): Promise<void> {
  const changes = tierChanges(storedCharacterOf(actor));
  await actor.edit(Object.fromEntries(changes.map(({ key, to }) => [`system.characteristics.${key}`, to])));
}

export class CharacterSheet extends HandlebarsApplicationMixin(ActorSheetV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["segment-twelve", "s12-sheet"],
    window: { resizable: true },
    form: { handler: CharacterSheet.onSubmit, submitOnChange: true },
    actions: { use: CharacterSheet.onButton },
  };

  static override PARTS = {
    sheet: {
      template: templatePath("sheets/character"),
      templates: [
        ...SHEET_PARTIALS,
        ...["vitals", "item-list", "item-lists", "effects", "build"].map((name) => templatePath(`sheets/${name}`)),
        templatePath("marks"),
      ],
    },
  };

  static override TABS = {
    primary: {
      tabs: [{ id: "play" }, { id: "abilities" }, { id: "build" }, { id: "notes" }],
      initial: "play",
    },
  };

  /** The size last chosen for it, which leaves the user's own resizing alone until the layout changes. */
  private size = sizeFor(this.actor);

  /** The tier has been changed here, and its numbers neither taken nor declined. */
  private offersTier = false;

  constructor(options: NonNullable<ConstructorParameters<typeof ActorSheetV2>[0]>) {
    const size = sizeFor(options.document);
    super({ ...options, position: { ...size, ...sheetPlace(size.width), ...options.position } });
  }

  /** Twelve Agents share one actor's name, so a token's sheet goes by the token's. */
  override get title(): string {
    const { token } = this.actor;
    return token ? identify(token).name : super.title;
  }

  protected override async _prepareContext(options: Parameters<Base["_prepareContext"]>[0]) {
    const { actor } = this;
    const character = withKnownNames(characterOf(actor));
    const place = placeOf(actor);
    const fight = place && fightOf(place.combat);
    const viewer = { own: this.isEditable, isGM: game.user.isGM };
    const shown = actor.limited
      ? limitedContext(actor)
      : {
          name: actor._source.name,
          img: actor._source.img,
          view: characterView(t, character, viewer, fight?.clock ?? null, characterData(actor).toObject()),
          effects: effectRows(t, listedEffects(actor), characterData(actor).effectReport),
          step: fight?.step,
          offer: this.offersTier && this.isEditable ? tierOffer(t, storedCharacterOf(actor)) : null,
        };
    return {
      ...(await super._prepareContext(options)),
      ...shown,
      id: this.id,
      canEdit: this.isEditable,
      isGM: game.user.isGM,
    };
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: never): void {
    super._replaceHTML(morphParts(parts, content), content, options);
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    explainOwnErrors(this.element);
    bindSheetKeys(this.element);
    openSheets.add(this);
    this.element.addEventListener("dragstart", ({ target, dataTransfer }) => {
      const { maneuver } = (target as Partial<HTMLElement>).dataset ?? {};
      if (maneuver)
        dataTransfer?.setData("text/plain", JSON.stringify({ type: MANEUVER_DRAG, uuid: this.actor.uuid, maneuver }));
    });
  }

  protected override async _onRender(context: never, options: never): Promise<void> {
    await super._onRender(context, options);
    const size = sizeFor(this.actor);
    if (size === this.size) return;
    const unmoved = this.position.left === sheetPlace(this.size.width).left;
    this.setPosition({ ...size, ...(unmoved && { left: sheetPlace(size.width).left }) });
    this.size = size;
  }

  /** Foundry moves a class. The redraw moves what a screen reader and the Tab key go by. */
  override changeTab(...choice: Parameters<Base["changeTab"]>): void {
    super.changeTab(...choice);
    void reporting(() => this.render());
  }

  private async answerOffer(accepted: boolean): Promise<void> {
    this.element.querySelector<HTMLElement>('[name="system.tier"]')?.focus();
    if (accepted) await fitTier(this.actor);
    this.offersTier = false;
    await this.render();
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.offersTier = false;
    openSheets.delete(this);
  }

  /** Without this override the type checker runs out of stack on the mixin. */
  protected override async _preRender(context: never, options: never): Promise<void> {
    await super._preRender(context, options);
  }

  private static onSubmit(this: CharacterSheet, _event: Event, form: HTMLFormElement): Promise<void> {
    return reporting(() =>
      saveForm(this, form, async (edits) => {
        const saved = await this.actor.edit(edits);
        if (saved && "system.tier" in edits) {
          this.offersTier = true;
          await this.render();
        }
        return saved;
      }),
    );
  }

  private static onButton(this: CharacterSheet, event: MouseEvent, button: HTMLElement): Promise<void> {
    const { actor } = this;
    const { use, what, maneuver, mark, markAction = "" } = button.dataset;
    const item = actor.items.get(button.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
    const effect = button.closest<HTMLElement>("[data-effect-uuid]")?.dataset.effectUuid;
    return reporting(async () => {
      if (!this.isEditable) throw new Refusal("notYourFigure", { name: this.title });
      if (item) await useItem(actor, item, use);
      else if (effect) await useEffect(actor, effect, use);
      else if (maneuver) await openAttackOrVolley(tokenOf(actor), maneuver, targetedTokens());
      else if (mark) await useMark(actor, mark, markAction);
      else if (use === "add") await addItem(actor, what);
      else if (use === "offer") await this.answerOffer(what === "accept");
      else if (use === "roll") await actor.rollCheck(what ?? "");
      else if (use === "endPhase" && !isDoubleClick(event)) await endPhase(actor, Number(what));
      else if (use === "wake" && !isDoubleClick(event)) await rollToWake(actor);
      else if (use === "recover") await actor.takeRecovery();
      else if (use === "push") await actor.pushPowers();
      else if (use === "rest" && game.user.isGM) await actor.rest();
      else if (use === "cure" && game.user.isGM) await actor.cure(what ?? "");
    });
  }
}
