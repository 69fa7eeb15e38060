/** Adds Material and Height to Foundry's config windows for a wall and a scene, whose forms save them as flags. */
import { materialOf } from "../../rules/scenery/materials";
import { type WallConfigView, wallConfigView } from "../../views/wall-config";
import type { WallSettings } from "../../world/documents";
import { t } from "../core/notifications";
import { optional } from "../core/optional";
import { SCENE_WALL_FLAGS, WALL_FLAGS } from "../data/wall-flags";
import { readWall } from "../readers/scene";
import { read } from "../readers/world";
import { guardNumberFields } from "./number-fields";

const CLASS = "s12-wall-config";

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function formGroup({ label, hint }: { label: string; hint: string }, control: HTMLElement): HTMLElement {
  return element(
    "div",
    { className: "form-group" },
    element("label", { htmlFor: control.id }, label),
    element("div", { className: "form-fields" }, control),
    element("p", { className: "hint" }, hint),
  );
}

function fieldset(form: HTMLElement, flags: string, view: WallConfigView, chosen: WallSettings): HTMLElement {
  const named = (key: keyof WallSettings) => ({ name: `${flags}.${key}`, id: `${form.id}-s12-${key}` });
  const options = view.material.options.map(({ value, label }) =>
    element("option", { value, defaultSelected: value === chosen.material }, label),
  );
  const height = element("input", {
    ...named("height"),
    type: "number",
    min: "0",
    step: "any",
    defaultValue: String(chosen.height ?? ""),
    placeholder: view.height.placeholder,
  });
  guardNumberFields(height);
  return element(
    "fieldset",
    { className: CLASS },
    element("legend", {}, view.legend),
    formGroup(view.material, element("select", named("material"), ...options)),
    formGroup(view.height, height),
  );
}

/** A render of some parts leaves the fields in place. A window with other markup gets them above its buttons. */
function addTo(form: HTMLElement, section: string, fields: HTMLElement): void {
  if (form.querySelector(`.${CLASS}`)) return;
  const home = form.querySelector(section);
  if (home) home.append(fields);
  else form.querySelector(".form-footer")?.before(fields);
}

function addToWallConfig(form: HTMLElement, document: WallDocument.Implementation): void {
  if (!document.parent) return;
  const { wallDefaults, grid } = read.scene(document.parent);
  const wall = readWall(document);
  const isWindow = wall.stopsMovement && (wall.sight === "none" || wall.sight === "proximity");
  const looks = { isDoor: wall.isDoor, isWindow };
  const defaults = { ...wallDefaults, material: materialOf("", wallDefaults.material, looks) };
  addTo(form, "div.standard-form", fieldset(form, WALL_FLAGS, wallConfigView(t, "wall", defaults, grid.units), wall));
}

function addToSceneConfig(form: HTMLElement, document: Scene.Implementation): void {
  const { wallDefaults, grid } = read.scene(document);
  const defaults = { material: materialOf("", "", { isDoor: false, isWindow: false }), height: null };
  const view = wallConfigView(t, "scene", defaults, grid.units);
  addTo(form, '.tab[data-tab="basics"]', fieldset(form, SCENE_WALL_FLAGS, view, wallDefaults));
}

export function registerWallConfig(): void {
  Hooks.on("renderWallConfig", (config, form) => {
    optional("wallConfig", () => {
      addToWallConfig(form, config.document);
    });
  });
  Hooks.on("renderSceneConfig", (config, form) => {
    optional("wallConfig", () => {
      addToSceneConfig(form, config.document);
    });
  });
}
