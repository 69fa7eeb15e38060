import { bindContextMenu, type ContextMenuEntry } from "../apps/context-menu";
import { h } from "../core/html";
import { Hooks } from "../core/hooks";
import { watch } from "../core/session";
import { strict } from "../core/strict";
import { world } from "../documents/registry";
import { directoryPanel } from "./directories";

const header = (): HTMLElement =>
  h("header", { class: "directory-header" }, h("div", { class: "header-actions action-buttons" }));

/**
 * The Actors tab, as far as its render hook shows it. The element lasts. Its header is made anew when an actor comes or
 * goes, and left alone when one is renamed, so a listener must cope with both.
 */
export function actorDirectory(): HTMLElement[] {
  const element = h("div", { class: "pt-column directory" }, header(), ...directoryPanel("Actor"));
  const directory = strict("ActorDirectory", { element });
  // The entries are asked for once, and the table has none of its own.
  const entries: ContextMenuEntry[] = [];
  Hooks.callAll("getActorContextOptions", directory, entries);
  bindContextMenu(element, ".directory-item", entries, true);
  let shown: { ids: string; names: string } | undefined;
  watch(["documents"], () => {
    const listed = { ids: world.actors.map(({ id }) => id).join(), names: world.actors.map(({ name }) => name).join() };
    if (listed.ids === shown?.ids && listed.names === shown.names) return;
    if (listed.ids !== shown?.ids) element.firstElementChild?.replaceWith(header());
    shown = listed;
    Hooks.callAll("renderActorDirectory", directory, element, {}, {});
  });
  return [element];
}
