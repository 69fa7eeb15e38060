/** A slip beside the pointer that says what anyone can tell of a figure by looking: its tier, its foci, who holds it. */
import { glanceContext } from "../../client/screens/glance";
import { read, world } from "../readers/world";
import { optionalAsync } from "../core/optional";
import { templatePath } from "../../world/system";

type Placed = TokenDocument.Implementation;

const MARGIN = 18;

let hovered: Placed | null = null;
let slip: HTMLElement | null = null;
let pointer = { x: 0, y: 0 };

function follow(): void {
  if (!slip) return;
  slip.style.left = `${Math.min(pointer.x + MARGIN, window.innerWidth - slip.offsetWidth)}px`;
  slip.style.top = `${Math.min(pointer.y + MARGIN, window.innerHeight - slip.offsetHeight)}px`;
}

/** Blank for a figure that this user is not to be told about. */
async function slipFor(token: Placed): Promise<string> {
  const context = glanceContext(world, read.token(token));
  return context ? foundry.applications.handlebars.renderTemplate(templatePath("glance"), { ...context }) : "";
}

async function drawSlip(): Promise<void> {
  const token = hovered;
  const html = token ? await slipFor(token) : "";
  if (token !== hovered) return;
  slip?.remove();
  slip = html
    ? Object.assign(document.createElement("div"), {
        className: "segment-twelve s12-glance",
        role: "tooltip",
        innerHTML: html,
      })
    : null;
  if (slip) document.body.append(slip);
  follow();
}

export function drawGlance(): Promise<void> {
  return optionalAsync("hover", drawSlip);
}

export function glanceAt(token: Placed | null): Promise<void> {
  hovered = token;
  return drawGlance();
}

export function trackPointer(): void {
  document.addEventListener("pointermove", ({ clientX: x, clientY: y }) => {
    pointer = { x, y };
    follow();
  });
  // It would be in the way of a drag.
  document.addEventListener("pointerdown", () => void glanceAt(null), true);
}
