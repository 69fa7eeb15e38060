/** A tooltip beside the pointer that says what anyone can tell of a figure by looking: its tier, its foci, who holds it. */
import { tooltipContext } from "../../client/screens/tooltip";
import { templatePath } from "../../world/system";
import { optionalAsync } from "../core/optional";
import { read, world } from "../readers/world";

const MARGIN = 18;

let hovered: TokenDocument.Implementation | null = null;
let tooltip: HTMLElement | null = null;
let pointer = { x: 0, y: 0 };

function follow(): void {
  if (!tooltip) return;
  tooltip.style.left = `${Math.min(pointer.x + MARGIN, window.innerWidth - tooltip.offsetWidth)}px`;
  tooltip.style.top = `${Math.min(pointer.y + MARGIN, window.innerHeight - tooltip.offsetHeight)}px`;
}

/** Blank for a figure that this user is not to be told about. */
async function tooltipFor(token: TokenDocument.Implementation): Promise<string> {
  const context = tooltipContext(world, read.token(token));
  return context ? foundry.applications.handlebars.renderTemplate(templatePath("tooltip"), { ...context }) : "";
}

async function redraw(): Promise<void> {
  const token = hovered;
  const html = token ? await tooltipFor(token) : "";
  if (token !== hovered) return;
  tooltip?.remove();
  tooltip = html
    ? Object.assign(document.createElement("div"), {
        className: "segment-twelve s12-tooltip",
        role: "tooltip",
        innerHTML: html,
      })
    : null;
  if (tooltip) document.body.append(tooltip);
  follow();
}

export function drawTooltip(): Promise<void> {
  return optionalAsync("hover", redraw);
}

export function showTooltipFor(token: TokenDocument.Implementation | null): Promise<void> {
  hovered = token;
  return drawTooltip();
}

export function trackPointer(): void {
  document.addEventListener("pointermove", ({ clientX: x, clientY: y }) => {
    pointer = { x, y };
    follow();
  });
  // It would be in the way of a drag.
  document.addEventListener("pointerdown", () => void showTooltipFor(null), true);
}
