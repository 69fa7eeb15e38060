import { getProperty } from "../../shared/data";
import { h, icon } from "../core/html";
import type { Token, TokenDocument } from "../documents/shapes";

export const DISPLAY_MODES = { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 };
export const DISPOSITIONS = { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 };

export interface Bar {
  attribute: string;
  value: number;
  max: number;
}

export function barsOf({ bar1, bar2, actor }: TokenDocument): Bar[] {
  return [bar1, bar2].flatMap(({ attribute }) => {
    if (!attribute) return [];
    const [value, max] = ["value", "max"].map((key) => getProperty(actor?.system, `${attribute}.${key}`));
    return typeof value === "number" && typeof max === "number" ? [{ attribute, value, max }] : [];
  });
}

function barsShown({ document: { displayBars: mode }, isOwner, controlled }: Token): "always" | "hover" | undefined {
  const { ALWAYS, OWNER, CONTROL, HOVER, OWNER_HOVER } = DISPLAY_MODES;
  if (mode === ALWAYS || (mode === OWNER && isOwner) || (mode === CONTROL && controlled)) return "always";
  return mode === HOVER || (mode === OWNER_HOVER && isOwner) ? "hover" : undefined;
}

/** Where Foundry would show a name only on hover, the table shows it unless the map is zoomed far out. */
function showsName({ document: { displayName: mode, isSecret }, isOwner }: Token): boolean {
  return isOwner || (!isSecret && (mode === DISPLAY_MODES.HOVER || mode === DISPLAY_MODES.ALWAYS));
}

/** All that is drawn inside a token's element, as plain data. */
function appearanceOf(token: Token) {
  const { document: figure, actor } = token;
  const statuses = actor?.effects.filter((effect) => !effect.disabled && effect.statuses.size > 0) ?? [];
  return {
    art: figure.texture,
    shown: barsShown(token),
    bars: barsOf(figure),
    marks: statuses.map((effect) => ({
      class: effect.getFlag("core", "overlay") ? "pt-overlay" : undefined,
      src: effect.img ?? undefined,
      alt: effect.name,
      "data-status": [...effect.statuses].join(" "),
    })),
    targeted: token.isTargeted,
    elevation: figure.elevation !== 0 && `${figure.elevation} ${figure.$grid.units}`,
    name: showsName(token) && figure.name,
  };
}

function contents({ art, shown, bars, marks, targeted, elevation, name }: ReturnType<typeof appearanceOf>): Node[] {
  const bar = ({ attribute, value, max }: Bar): HTMLElement =>
    h("span", { "data-bar": attribute, style: `--full: ${Math.max(0, Math.min(1, value / (max || 1)))}` });
  return [
    h("img", { class: "pt-art", src: art.src, alt: "", style: `scale: ${art.scaleX} ${art.scaleY}` }),
    shown && h("span", { class: `pt-bars pt-bars-${shown}` }, ...bars.map(bar)),
    h("span", { class: "pt-statuses" }, ...marks.map((mark) => h("img", mark))),
    targeted && h("span", { class: "pt-reticle" }, icon("crosshairs")),
    elevation !== false && h("span", { class: "pt-elevation" }, elevation),
    name !== false && h("span", { class: "pt-name" }, name),
  ].filter((part) => part instanceof Node);
}

/** What each element was last filled from. Every write draws every token, and making an image is slow. */
const drawn = new WeakMap<HTMLElement, string>();

/** Updates a token's element in place, so that the pointer and the keyboard keep hold of it. */
export function drawToken(element: HTMLElement, token: Token): void {
  const figure = token.document;
  const { width, height } = figure.getSize();
  Object.assign(element.style, {
    left: `${figure.$corner.x}px`,
    top: `${figure.$corner.y}px`,
    width: `${width}px`,
    height: `${height}px`,
    zIndex: String(Math.max(0, 100 + figure.sort)),
  });
  element.ariaLabel = figure.name;
  element.ariaPressed = String(token.controlled);
  element.dataset.disposition = String(figure.disposition);
  element.toggleAttribute("data-targeted", token.isTargeted);
  element.toggleAttribute("data-hovered", token.hover);
  element.toggleAttribute("data-hidden", figure.hidden);
  element.toggleAttribute("data-detected", token.detectionFilter !== null);
  element.toggleAttribute("data-art-covered", token.$fogged && (token.detectionFilter?.$knockout ?? true));
  // Small tokens share a cell and hidden ones lurk beside others, so some names go above, out of the way.
  const centre = figure.getCenterPoint(figure.$corner);
  const onLeft = figure.width < 1 && centre.x < figure.$grid.getCenterPoint(centre).x - 1;
  element.classList.toggle("pt-name-above", onLeft || figure.hidden);

  const appearance = appearanceOf(token);
  const state = JSON.stringify(appearance);
  if (drawn.get(element) !== state) element.replaceChildren(...contents(appearance));
  drawn.set(element, state);
}
