import { FormDataExtended } from "../apps/form-data";
import { h, redraw } from "../core/html";
import { i18n } from "../core/i18n";
import { tell } from "../core/notifications";
import { reported } from "../core/operations";
import { session, watch } from "../core/session";
import { readSetting, registered, type Setting, writeSetting } from "../core/settings";
import { currentUser } from "../documents/registry";
import { menuRows } from "./settings-menus";

function control(name: string, { type, choices }: Setting): HTMLElement {
  const value = readSetting(name);
  const common = { name, id: `setting-${name}`, "data-dtype": type === Number ? "Number" : undefined };
  if (type === Boolean) return h("input", { ...common, type: "checkbox", checked: value === true });
  if (!choices) return h("input", { ...common, type: "text", value: String(value) });
  const options = Object.entries(choices).map(([key, label]) =>
    h("option", { value: key, selected: key === String(value) }, i18n.localize(label)),
  );
  return h("select", common, ...options);
}

function field([id, setting]: [string, Setting]): HTMLElement {
  const label = h("label", { for: `setting-${id}` }, i18n.localize(setting.name ?? id));
  return h(
    "div",
    { class: "pt-setting" },
    label,
    control(id, setting),
    setting.hint && h("p", {}, i18n.localize(setting.hint)),
  );
}

export function settingsPanel(): HTMLElement[] {
  const offered = [...registered].filter(
    ([, { config, scope }]) => config && (scope !== "world" || currentUser().isGM),
  );
  const fields = h("div", { class: "pt-scroll", "data-empty": "Only a GM can change this system's settings." });
  const footer = offered.length > 0 && h("div", { class: "pt-foot" }, h("button", {}, "Save Changes"));
  const form = h("form", { class: "pt-column" }, fields, footer);
  const values = (): string => JSON.stringify(offered.map(([id]) => readSetting(id)));
  let shown = "";

  // Like Foundry's form, it saves every field, changed or not.
  const save = async (): Promise<void> => {
    for (const [id, value] of Object.entries(new FormDataExtended(form).object)) await writeSetting(id, value);
    tell("info", "Settings saved.");
  };
  form.onsubmit = () => {
    reported(save());
    return false;
  };
  watch(["documents"], () => {
    if (shown !== values()) redraw(fields, ...menuRows(), ...offered.map(field));
    shown = values();
  });
  return [h("h2", {}, `${session.manifest.title} ${session.manifest.version}`), form];
}
