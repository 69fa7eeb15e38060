import { pressOnTracker, trackerContext } from "../../client/screens/tracker";
import { templatePath } from "../../world/system";
import { highlightOnMap, mayPing } from "../canvas/combatants";
import { notifyingErrors, t } from "../core/notifications";
import { noteFailure, optional, optionalAsync, reasonOf } from "../core/optional";
import { read, world } from "../readers/world";
import { stopKey } from "../writes/turn-order";
import { client } from "./client";
import { COMBATANT_ACTIONS } from "./combatants";
import { isDoubleClick } from "./keys";
import { morphParts } from "./morph";
import { idsIn, listenToRows, onRowClick, ROW, rowMenu } from "./tracker-rows";

const { CombatTracker } = foundry.applications.sidebar.tabs;

type Base = foundry.applications.sidebar.tabs.CombatTracker;
type Parts = Record<string, HTMLElement>;
type RenderOptions = Parameters<Base["_renderHTML"]>[1];

/** The elements of the sidebar's tracker, and of its popout while that is open. */
const trackers = new Map<SpeedChart, HTMLElement>();

/** The Combatants whose tokens are hovered. */
const hovered = new Set<Combatant.Implementation>();

function lightRows(): void {
  const ids = [...hovered].map(({ id }) => id);
  for (const element of trackers.values()) {
    for (const row of element.querySelectorAll<HTMLElement>(ROW)) {
      row.classList.toggle(
        "is-hovered",
        idsIn(row).some((id) => ids.includes(id)),
      );
    }
  }
}

/** Ending the combat and changing a Combatant are Foundry's business. Every other button is the speed chart's. */
async function press(combat: Combat.Implementation, button: DOMStringMap): Promise<unknown> {
  if (button.move === "end") return combat.endCombat();
  const change = game.user.isGM ? COMBATANT_ACTIONS[button.arrange ?? ""] : undefined;
  const combatant = combat.combatants.get(button.id ?? "");
  return change && combatant ? change(combatant) : pressOnTracker(client, read.combat(combat), button);
}

/** What stands in for a part that failed. It needs no template, since a template may be what failed. */
function failureNotice(part: string, error: unknown): HTMLElement {
  const root = document.createElement("div");
  root.className = "segment-twelve s12-tracker s12-failure";
  root.dataset.applicationPart = part;
  const notice = root.appendChild(document.createElement("p"));
  notice.className = "s12-notice is-error";
  notice.role = "alert";
  // The reason may name a hidden figure.
  notice.textContent = game.user.isGM
    ? t("tracker.failed.gm", { reason: reasonOf(error) })
    : t("tracker.failed.player");
  return root;
}

/** The speed chart. Its rows come from the schedule, not from Foundry's order of turns. */
export class SpeedChart extends CombatTracker {
  static override DEFAULT_OPTIONS = { actions: { chart: SpeedChart.onButton, row: SpeedChart.onRow } };

  static override PARTS = {
    header: { template: "templates/sidebar/tabs/combat/header.hbs" },
    tracker: {
      template: templatePath("tracker/chart"),
      templates: [
        "tracker/row",
        "tracker/figure",
        "tracker/gestures",
        "tracker/attacks",
        "tracker/last-result",
        "tracker/turn",
        "tracker/powers",
        "tracker/power-button",
        "lasting-effects",
      ].map((name) => templatePath(name)),
    },
    footer: { template: templatePath("tracker/controls") },
  };

  /** The stop that was last drawn. */
  private stop = "";

  /** The `chartContext` that was last drawn, as JSON. Blank after a failure. */
  private drawn = "";

  private chartContext(): object {
    return { mayPing: mayPing(), chart: this.viewed && trackerContext(world, read.combat(this.viewed)) };
  }

  /** A chart that cannot be worked out counts as changed, so that its render reports the failure. */
  get isOutdated(): boolean {
    try {
      return JSON.stringify(this.chartContext()) !== this.drawn;
    } catch {
      return true;
    }
  }

  private static onButton(this: SpeedChart, event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
    const combat = this.viewed;
    return notifyingErrors(() => combat && !isDoubleClick(event) && press(combat, dataset));
  }

  private static onRow(this: SpeedChart, event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
    return onRowClick(this, event, dataset.gesture);
  }

  /** Foundry calls this when a token is hovered, and the token freezes if it throws. */
  override hoverCombatant(combatant: Combatant.Implementation, hover: boolean): void {
    if (hover) hovered.add(combatant);
    else hovered.delete(combatant);
    optional("hover", lightRows);
  }

  /** Whoever is up has the first row. */
  override scrollToTurn(): void {
    trackers.get(this)?.querySelector(".s12-stops")?.scrollTo({ top: 0 });
  }

  /** Modules borrow these for rows of their own. */
  protected override _getEntryContextOptions() {
    return rowMenu(this);
  }

  /** Foundry's own rows are not shown, and making their thumbnails is slow and can throw. */
  protected override _prepareTrackerContext(context: object): Promise<void> {
    Object.assign(context, { turns: [] });
    return Promise.resolve();
  }

  /** A template that does not load fails again in its own part, which then says so. */
  protected override _preRender(context: never, options: never): Promise<void> {
    return optionalAsync("tracker", () => super._preRender(context, options));
  }

  /** Each part fails by itself, so that Foundry's header still lets the GM end the combat. */
  protected override async _renderHTML(context: never, options: RenderOptions): Promise<Parts> {
    const parts: Parts = {};
    const fail = (part: string, error: unknown): void => {
      noteFailure("tracker", error);
      parts[part] = failureNotice(part, error);
      this.drawn = "";
    };
    try {
      // The popout is a second tracker in the same page, so its ids must differ.
      const idPrefix = this === ui.combat ? "s12" : "s12-popout";
      const chart = this.chartContext();
      this.drawn = options.parts?.includes("tracker") ? JSON.stringify(chart) : "";
      Object.assign(context, { idPrefix, ...chart });
    } catch (error) {
      fail("tracker", error);
    }
    for (const part of (options.parts ?? []).filter((each) => !(each in parts))) {
      try {
        Object.assign(parts, await super._renderHTML(context, { ...options, parts: [part] }));
      } catch (error) {
        fail(part, error);
      }
    }
    // Foundry adds new parts in the order in which they come.
    const order = Object.keys(SpeedChart.PARTS);
    return Object.fromEntries(Object.entries(parts).sort(([a], [b]) => order.indexOf(a) - order.indexOf(b)));
  }

  protected override _replaceHTML(parts: Parts, content: HTMLElement, options: never): void {
    super._replaceHTML(morphParts(parts, content, ["header"]), content, options);
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    trackers.set(this, this.element);
    listenToRows(this, this.element);
    optional("tracker", () =>
      this._createContextMenu(() => this._getEntryContextOptions(), ROW, { fixed: true, jQuery: false }),
    );
  }

  /** With no parts named, Foundry does not look for its own rows to scroll to. */
  protected override async _onRender(context: never, options: Parameters<Base["_onRender"]>[1]): Promise<void> {
    await optionalAsync("tracker", () => super._onRender(context, { ...options, parts: [] }));
    // Foundry does not say when a hovered token is deleted, or its scene is left.
    for (const combatant of hovered) if (!combatant.token?.object?.hover) hovered.delete(combatant);
    lightRows();
    const stop = this.viewed ? stopKey(this.viewed) : "";
    if (stop !== this.stop) this.scrollToTurn();
    this.stop = stop;
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    trackers.delete(this);
    highlightOnMap([], new PointerEvent("pointerleave"));
  }
}

/** Foundry redraws the tracker for changes to the combat alone. The sidebar's passes a render on to its popout. */
export async function redrawTracker(): Promise<void> {
  // Most changes leave the chart as it is, or have been drawn by Foundry already.
  const isCurrent = trackers.size > 0 && [...trackers.keys()].every((tracker) => !tracker.isOutdated);
  if (game.combats.size > 0 && !isCurrent) await ui.combat.render();
}
