import { button, h, icon } from "../core/html";
import { reported } from "../core/operations";
import { watch } from "../core/session";
import { time } from "../core/time";
import { currentUser } from "../documents/registry";

const DAY = 86_400;
const STEPS = { "Turn (12 s)": 12, Minute: 60, Hour: 3600, Day: DAY, "Month (30 days)": 30 * DAY };

function reading(seconds: number): string {
  const day = Math.floor(seconds / DAY);
  return `Day ${day + 1}, ${new Date((seconds - day * DAY) * 1000).toISOString().slice(11, 19)}`;
}

/** Foundry has no clock on its screen: it leaves that to modules and macros. */
export function clock(): HTMLElement {
  const face = h("time");
  watch(["documents"], () => {
    face.textContent = reading(time.worldTime);
    face.dataset.worldTime = String(time.worldTime);
  });
  if (!currentUser().isGM) return h("div", { class: "pt-clock", title: "World time" }, icon("clock"), face);

  const menu = h("div", { id: "pt-advance", popover: "auto", role: "group", "aria-label": "Advance time by" });
  const steps = Object.entries(STEPS).map(([label, seconds]) =>
    button(label, () => {
      menu.hidePopover();
      reported(time.advance(seconds));
    }),
  );
  menu.append(h("strong", {}, "Advance time by one"), ...steps);
  const opener = h("button", { type: "button", popovertarget: menu.id, title: "Advance time" }, icon("clock"), face);
  return h("div", { class: "pt-clock" }, opener, menu);
}
