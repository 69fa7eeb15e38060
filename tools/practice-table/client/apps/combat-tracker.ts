import { type Data, text } from "../../shared/data";
import { canvas } from "../canvas/canvas";
import { stage } from "../canvas/stage";
import { h } from "../core/html";
import { reported } from "../core/operations";
import { isV14 } from "../core/session";
import { declareCore, violation } from "../core/strict";
import { type Combat, viewedCombat } from "../documents/combat";
import type { Combatant } from "../documents/combatant";
import { configs, currentUser, statuses } from "../documents/registry";
import type { Token } from "../documents/shapes";
import type { ContextMenuEntry } from "./context-menu";
import { HandlebarsApplicationMixin } from "./handlebars-mixin";
import type { RenderOptions } from "./options";
import { AbstractSidebarTab } from "./sidebar-tab";

/** Where the sidebar shows the tracker. */
export const trackerHome = h("div", { class: "pt-column" });

const ROW = ".combatant[data-combatant-id]";

let hasRendered = false;

/** `game.combat`, which is null until the tracker first renders. */
export const trackedCombat = (): Combat | null => (hasRendered ? viewedCombat() : null);

function rowAt({ target }: Event): HTMLElement | null {
  return (target as Element).closest<HTMLElement>(ROW);
}

function combatantAt({ viewed }: CombatTracker, target: HTMLElement): Combatant | undefined {
  return viewed?.combatants.get(target.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId);
}

async function toggleDefeated(combatant: Combatant): Promise<void> {
  const active = !combatant.isDefeated;
  await combatant.update({ defeated: active });
  await combatant.actor?.toggleStatusEffect(text(statuses.special.DEFEATED), { active, overlay: true });
}

function onControl(this: CombatTracker, event: MouseEvent, target: HTMLElement): void {
  reported(this._onCombatantControl(event, target));
}

/** An entry in the shape of this generation alone. */
function menuEntry(label: string, act: (row: HTMLElement) => Promise<unknown> | undefined): ContextMenuEntry {
  const { isGM } = currentUser();
  const callback = (row: HTMLElement): void => {
    reported(act(row));
  };
  if (!isV14()) return { name: label, condition: isGM, callback };
  const onClick = (_event: Event, row: HTMLElement): void => {
    callback(row);
  };
  return { label, visible: isGM, onClick };
}

export class CombatTracker extends HandlebarsApplicationMixin(AbstractSidebarTab) {
  static override DEFAULT_OPTIONS: Data = {
    id: "combat",
    classes: ["combat-sidebar"],
    window: { title: "Combat" },
    actions: {
      createCombat(): void {
        reported(configs.Combat.documentClass.create({ scene: stage.scene?.id, active: true }));
      },
      activateCombatant(this: CombatTracker, event: MouseEvent, row: HTMLElement): void {
        this._onCombatantMouseDown(event, row);
      },
      toggleHidden: onControl,
      toggleDefeated: onControl,
      pingCombatant: onControl,
      panToCombatant: onControl,
    },
  };

  static PARTS = {
    header: { template: "templates/sidebar/tabs/combat/header.hbs" },
    tracker: { template: "templates/sidebar/tabs/combat/tracker.hbs", scrollable: [""] },
    footer: { template: "templates/sidebar/tabs/combat/footer.hbs" },
  };

  /** As of the latest render, so it may be a Combat that has just been deleted. */
  viewed: Combat | null = null;

  #highlighted: Token | null | undefined;

  override get $home(): HTMLElement {
    return this.isPopout ? document.body : trackerHome;
  }

  override _configureRenderOptions(options: RenderOptions): void {
    hasRendered = true;
    this.viewed = viewedCombat();
    super._configureRenderOptions(options);
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    return { ...(await super._prepareContext(options)), user: currentUser() };
  }

  /** Only parts with core's names get core's context. */
  async _preparePartContext(partId: string, context: Data, options: RenderOptions): Promise<Data> {
    context.partId = `${this.id}-${partId}`;
    if (partId === "header" || partId === "footer") await this._prepareCombatContext(context, options);
    else if (partId === "tracker") await this._prepareTrackerContext(context, options);
    return context;
  }

  /** Like `_prepareTrackerContext`, it changes the context and returns nothing. */
  _prepareCombatContext(context: Data, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    Object.assign(context, { combat, hasCombat: !!combat, control: !!combat?.started && !!combat.combatant?.isOwner });
    return Promise.resolve();
  }

  async _prepareTrackerContext(context: Data, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    context.$activeShown = combat?.turn === null || (combat?.combatant?.visible ?? !combat);
    if (!combat) return;
    const turns: Data[] = (context.turns = []);
    for (const [index, combatant] of combat.turns.entries()) {
      if (combatant.visible) turns.push(await this._prepareTurnContext(combat, combatant, index));
    }
  }

  _prepareTurnContext(combat: Combat, combatant: Combatant, index: number): Promise<Data> {
    const { id, name, img, initiative, hidden, isDefeated, isOwner } = combatant;
    const active = index === combat.turn;
    const css = [active && "active", hidden && "hide", isDefeated && "defeated"].filter(Boolean).join(" ");
    return Promise.resolve({ id, name, img, initiative, hidden, isDefeated, isOwner, active, css });
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this._createContextMenu(() => this._getEntryContextOptions(), ".combatant", { fixed: true });
    this._createContextMenu(() => this._getCombatContextOptions(), ".combat-tracker-header", { fixed: true });
    this.element.addEventListener("pointerover", this._onCombatantHoverIn.bind(this));
    this.element.addEventListener("pointerout", this._onCombatantHoverOut.bind(this));
    this.element.addEventListener("dblclick", (event) => {
      const row = rowAt(event);
      if (row) this._onCombatantMouseDown(event, row);
    });
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (options.parts?.includes("tracker")) this.#scrollToActiveRow();
  }

  /** Called whenever the tab is opened. */
  scrollToTurn(): void {
    this.#scrollToActiveRow();
  }

  #scrollToActiveRow(): void {
    if (typeof this.viewed?.turn !== "number") return;
    const row = this.element.querySelector(".combatant.active");
    if (!row) throw violation("The tracker's auto-scroll found no .combatant.active row, although the turn is set.");
    row.scrollIntoView({ block: "nearest" });
  }

  /** Called on the sidebar's tracker alone, whenever a combatant's token is hovered or left. */
  hoverCombatant({ id }: Combatant, hover: boolean): void {
    const trackers = this.popout?.rendered ? [this, this.popout] : [this];
    for (const { element } of trackers) {
      const list = (element as HTMLElement | undefined)?.querySelector(".combat-tracker");
      if (!list) throw violation("hoverCombatant found no .combat-tracker, so the token freezes.");
      list.querySelector(`.combatant[data-combatant-id="${text(id)}"]`)?.classList.toggle("hover", hover);
    }
  }

  _onCombatantHoverIn(event: PointerEvent): void {
    const row = rowAt(event);
    this.#highlighted = row && combatantAt(this, row)?.token?.object;
    this.#highlighted?._onHoverIn(event, { hoverOutOthers: true });
  }

  _onCombatantHoverOut(event: PointerEvent): void {
    this.#highlighted?._onHoverOut(event);
    this.#highlighted = null;
  }

  _onCombatantMouseDown(event: MouseEvent, row: HTMLElement): void {
    const combatant = combatantAt(this, row);
    if (event.type === "dblclick") {
      const actor = combatant?.actor;
      if (actor?.testUserPermission(currentUser(), "OBSERVER")) reported(actor.sheet?.render({ force: true }));
    } else if (combatant?.token?.object?.control()) {
      reported(this._onPanToCombatant(combatant));
    }
  }

  async _onCombatantControl(_event: MouseEvent, target: HTMLElement): Promise<void> {
    const combatant = combatantAt(this, target);
    const { action } = target.dataset;
    if (!combatant) return;
    if (action === "toggleHidden") await combatant.update({ hidden: !combatant.hidden });
    else if (action === "toggleDefeated") await toggleDefeated(combatant);
    else if (action === "pingCombatant") await this._onPingCombatant(combatant);
    else await this._onPanToCombatant(combatant);
  }

  /** Like a row's other gestures, it does not ask who can see the token. */
  async _onPingCombatant({ token }: Combatant): Promise<void> {
    if (token?.object) await canvas.ping(token.object.center);
  }

  async _onPanToCombatant({ token }: Combatant): Promise<void> {
    if (token?.object) await canvas.animatePan(token.object.center);
  }

  _getEntryContextOptions(): ContextMenuEntry[] {
    return [
      menuEntry("Clear initiative", (row) => combatantAt(this, row)?.update({ initiative: null })),
      menuEntry("Reroll initiative", (row) => this.viewed?.rollInitiative(text(row.dataset.combatantId))),
      menuEntry("Remove combatant", (row) => combatantAt(this, row)?.delete()),
    ];
  }

  _getCombatContextOptions(): ContextMenuEntry[] {
    return [menuEntry("Delete encounter", () => this.viewed?.endCombat())];
  }

  /** A `.combat-control` whose action names a method of the Combat calls it, with no arguments. */
  override _onClickAction(event: MouseEvent, target: HTMLElement): void {
    const { viewed } = this;
    const name = text(target.dataset.action);
    const method: unknown = viewed && target.matches(".combat-control") && name in viewed && Reflect.get(viewed, name);
    if (typeof method === "function") reported(Promise.resolve(method.call(viewed)));
    else super._onClickAction(event, target);
  }
}
declareCore(CombatTracker);
