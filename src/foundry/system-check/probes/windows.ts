/** Opens the system's windows, works them as a user would, and closes them. */
import { openAttack } from "../../../client/attack/open";
import { client } from "../../apps/client";
import { confirm } from "../../apps/confirm";
import { SpeedChart } from "../../apps/tracker";
import { mayPing } from "../../canvas/combatants";
import { rulesJournal } from "../../core/journals";
import { t } from "../../core/notifications";
import { characterData } from "../../data/documents";
import { read } from "../../readers/world";
import type { Probes } from "../fixtures";
import { eventually, expectSame, present, Skip } from "../probe";

const { ApplicationV2, DialogV2 } = foundry.applications.api;

type Window = foundry.applications.api.ApplicationV2.Any;

/** Finds the window that `open` brings up, and closes it whatever `use` makes of it. */
async function withWindow(
  open: () => unknown,
  isWanted: (window: Window) => boolean,
  use: (window: Window) => unknown,
): Promise<void> {
  const windows = (): Window[] => [...foundry.applications.instances.values()];
  const before = windows();
  const opened = (): Window[] => windows().filter((window) => !before.includes(window) && isWanted(window));
  try {
    await open();
    await use(await eventually("the window", () => opened().find(({ rendered }) => rendered)));
  } finally {
    for (const window of opened()) await window.close();
  }
}

export function withSheet({ sheet }: { sheet: unknown }, use: (window: Window) => unknown): Promise<void> {
  const window = present("sheet", sheet instanceof ApplicationV2 && sheet);
  return withWindow(
    () => window.render({ force: true }),
    (other) => other === window,
    use,
  );
}

export function part(window: Window, selector: string): HTMLInputElement {
  return present(selector, window.element.querySelector<HTMLInputElement>(selector));
}

function type(field: HTMLInputElement, value: string): void {
  field.value = value;
  field.dispatchEvent(new Event("change", { bubbles: true }));
}

export const WINDOWS: Probes = {
  async "ActorSheetV2: form, tabs, _replaceHTML"(fixtures) {
    const actor = await fixtures.actor();
    await withSheet(actor, async (sheet) => {
      const field = part(sheet, '[name="system.stun.value"]');
      type(field, "9");
      await eventually("the saved STUN", () => characterData(actor).stun.value === 9);
      part(sheet, "[data-action=tab][data-tab=notes]").click();
      await eventually("the open tab", () => sheet.element.querySelector("[data-tab=notes][aria-selected=true]"));
      present("the field, kept through a redraw", field.isConnected);
      sheet.setPosition({ width: 500 });
      expectSame("position.width", sheet.position.width, 500);
    });
  },

  async renderActorSheetV2(fixtures) {
    await withSheet(await fixtures.actor(), (sheet) => part(sheet, ".s12-import-control"));
  },

  /** Copying would replace what the GM has on the clipboard, so it is only looked for. */
  "game.clipboard; the Compendium window's class"() {
    present("copyPlainText", "copyPlainText" in game.clipboard);
    expectSame("Compendium", typeof foundry.applications.sidebar.apps.Compendium, "function");
  },

  async ItemSheetV2(fixtures) {
    const item = present("item", (await fixtures.actor()).items.contents[0]);
    await withSheet(item, async (sheet) => {
      type(part(sheet, "[name=name]"), "saved");
      await eventually("the saved name", () => item.name === "saved");
    });
  },

  async "ApplicationV2: the attack dialog"(fixtures) {
    const { linked, unlinked } = await fixtures.pair();
    await withWindow(
      () => openAttack(client, read.token(linked.token), null, [read.token(unlinked.token)]),
      ({ id }) => id.startsWith("s12-attack-"),
      async (dialog) => {
        part(dialog, "[name=surprised]").click();
        await eventually("the unfolded toggle", () => dialog.element.querySelector(".s12-unfold"));
      },
    );
  },

  async "DialogV2.confirm"() {
    await withWindow(
      () => void confirm("systemCheck.title", t("systemCheck.running")).catch(console.warn),
      (window) => window instanceof DialogV2,
      (dialog) => present("the question", dialog.element.textContent.includes(t("systemCheck.running"))),
    );
  },

  async CombatTracker() {
    const tracker = present("CONFIG.ui.combat", ui.combat instanceof SpeedChart && ui.combat);
    await tracker.render();
    for (const selector of ["[data-application-part=header]", ".s12-chart"]) part(tracker, selector);
  },

  async "CombatTracker: popout, _createContextMenu, hoverCombatant"() {
    for (const method of ["hoverCombatant", "scrollToTurn", "_createContextMenu", "_prepareTrackerContext"]) {
      present(method, method in foundry.applications.sidebar.tabs.CombatTracker.prototype);
    }
    const isPopout = (window: Window): boolean => window instanceof SpeedChart && window !== ui.combat;
    const followsTheTab = async (popout: Window): Promise<void> => {
      part(popout, ".s12-chart").dataset.stale = "";
      await ui.combat.render();
      await eventually("the popout's redraw", () => !popout.element.querySelector("[data-stale]"));
    };
    const open = [...foundry.applications.instances.values()].find(isPopout);
    await (open ? followsTheTab(open) : withWindow(() => ui.combat.renderPopout(), isPopout, followsTheTab));
  },

  /** A ping would reach the players, and a pan or a selection would disturb the GM, so these are only looked for. */
  "canvas.ping, animatePan; Token#control, isVisible, _onHoverIn"() {
    if (!canvas.ready) throw new Skip("noMap");
    for (const method of ["ping", "animatePan"]) present(method, method in canvas);
    expectSame("PING_CANVAS", mayPing(), true);
    const token = canvas.tokens?.placeables[0];
    if (!token) throw new Skip("noTokens");
    for (const member of ["control", "isVisible", "hover", "_onHoverIn", "_onHoverOut"])
      present(member, member in token);
  },

  async "The journal's sheet"() {
    const { sheet, pages } = present("journal", await rulesJournal());
    if (sheet.rendered) throw new Skip("inUse");
    const page = present("page", pages.contents.at(-1));
    await withWindow(
      () => sheet.render({ force: true, pageId: page.id }),
      (window) => Object.is(window, sheet),
      (window) => eventually(page.name, () => window.element.textContent.includes(page.name)),
    );
  },
};
