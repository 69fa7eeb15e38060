import { type Data, text } from "../../shared/data";
import { stage } from "../canvas/stage";
import { h } from "../core/html";
import { reported } from "../core/operations";
import { declareCore, violation } from "../core/strict";
import { type Combat, viewedCombat } from "../documents/combat";
import type { Combatant } from "../documents/combatant";
import { configs, currentUser, statuses } from "../documents/registry";
import { ApplicationV2 } from "./application";
import { HandlebarsApplicationMixin } from "./handlebars-mixin";
import type { RenderOptions } from "./options";

/** Where the sidebar shows the tracker. */
export const trackerHome = h("div", { class: "pt-column" });

function combatantAt({ viewed }: CombatTracker, target: HTMLElement): Combatant | undefined {
  return viewed?.combatants.get(target.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId);
}

async function toggleDefeated(combatant: Combatant): Promise<void> {
  const active = !combatant.isDefeated;
  await combatant.update({ defeated: active });
  await combatant.actor?.toggleStatusEffect(text(statuses.special.DEFEATED), { active, overlay: true });
}

export class CombatTracker extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: Data = {
    id: "combat",
    tag: "section",
    classes: ["sidebar-tab", "combat-sidebar"],
    window: { frame: false },
    actions: {
      createCombat(): void {
        reported(configs.Combat.documentClass.create({ scene: stage.scene?.id, active: true }));
      },
      toggleHidden(this: CombatTracker, _event: Event, target: HTMLElement): void {
        const combatant = combatantAt(this, target);
        reported(combatant?.update({ hidden: !combatant.hidden }));
      },
      toggleDefeated(this: CombatTracker, _event: Event, target: HTMLElement): void {
        const combatant = combatantAt(this, target);
        reported(combatant && toggleDefeated(combatant));
      },
    },
  };

  static PARTS = {
    header: { template: "templates/sidebar/tabs/combat/header.hbs" },
    tracker: { template: "templates/sidebar/tabs/combat/tracker.hbs", scrollable: [""] },
    footer: { template: "templates/sidebar/tabs/combat/footer.hbs" },
  };

  /** As of the latest render, so it may be a Combat that has just been deleted. */
  viewed: Combat | null = null;

  override get $home(): HTMLElement {
    return trackerHome;
  }

  override _configureRenderOptions(options: RenderOptions): void {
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

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!options.parts?.includes("tracker") || typeof this.viewed?.turn !== "number") return;
    const row = this.element.querySelector(".combatant.active");
    if (!row) throw violation("The tracker's auto-scroll found no .combatant.active row, although the turn is set.");
    row.scrollIntoView({ block: "nearest" });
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
