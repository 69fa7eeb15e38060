import { text } from "../../shared/data";
import { acceptDrops, dragData } from "../core/drag";
import { Hooks } from "../core/hooks";
import { h, redraw } from "../core/html";
import { reported } from "../core/operations";
import { watch } from "../core/session";
import { strict } from "../core/strict";
import { fromUuid, importable } from "../documents/compendium";
import { Macro } from "../documents/macro";
import { currentUser, world } from "../documents/registry";

const hotbarApplication = strict("ui.hotbar", {});

const macroIn = (slot: number): Macro | undefined => world.macros.get(currentUser().hotbar[slot]) as Macro | undefined;

export function runSlot(slot: number): void {
  reported(macroIn(slot)?.execute());
}

/**
 * Unless a hook takes the drop, a compendium's macro is imported, and any other document becomes a macro that opens its
 * sheet.
 */
async function drop(event: DragEvent, slot: number): Promise<void> {
  const data = dragData(event);
  if (!Hooks.call("hotbarDrop", hotbarApplication, data, slot)) return;
  const document = await fromUuid(data.uuid);
  if (!document) return;
  if (document instanceof Macro) {
    const own = document.pack ? await Macro.create(importable(document)) : document;
    if (own instanceof Macro) await currentUser().assignHotbarMacro(own, slot);
    return;
  }
  const command = `(await fromUuid(${JSON.stringify(document.uuid)}))?.sheet.render({ force: true });`;
  const macro = await Macro.create({
    name: `Display ${document.name}`,
    type: "script",
    img: text(document._source.img),
    command,
  });
  if (macro instanceof Macro) await currentUser().assignHotbarMacro(macro, slot);
}

function slotButton(slot: number): HTMLElement {
  const macro = macroIn(slot);
  const attributes = {
    type: "button",
    "data-slot": slot,
    "data-key": slot % 10,
    "aria-label": macro?.name ?? `Empty slot ${slot}`,
    title: macro?.name,
  };
  const element = h("button", attributes, macro && h("img", { src: macro.img, alt: "" }));
  element.onclick = () => {
    runSlot(slot);
  };
  element.oncontextmenu = () => {
    reported(currentUser().assignHotbarMacro(null, slot));
    return false;
  };
  return acceptDrops(element, (event) => {
    reported(drop(event, slot));
  });
}

export function hotbar(): HTMLElement {
  const bar = h("div", { id: "hotbar", role: "group", "aria-label": "Hotbar" });
  watch(["documents"], () => {
    redraw(bar, ...Array.from({ length: 10 }, (_, index) => slotButton(index + 1)));
  });
  return bar;
}
