import { CLOCK } from "../../shared/side-effects";
import { children } from "../../shared/world";
import { write } from "./operations";
import { isV14, session } from "./session";
import { violation } from "./strict";

export interface Setting {
  name?: string;
  hint?: string;
  scope?: string;
  config?: boolean;
  type?: unknown;
  choices?: Record<string, string>;
  default?: unknown;
  onChange?: (value: unknown) => void;
}

export interface SettingsMenu {
  name: string;
  label: string;
  hint?: string;
  icon?: string;
  /** For GMs only. */
  restricted?: boolean;
  type: new () => { render(force: true): Promise<unknown> };
}

export const menus = new Map<string, SettingsMenu>();
export const registered = new Map<string, Setting>();

function definition(id: string): Setting {
  const setting = registered.get(id);
  if (!setting) throw violation(`"${id}" is not a registered game setting.`);
  return setting;
}

const storageKey = (id: string): string => [session.world.id, session.userId, id].join(":");

function storedJson(id: string): string | null {
  if (definition(id).scope !== "world") return sessionStorage.getItem(storageKey(id));
  return (children(session.world, "Setting").find(({ _id }) => _id === id)?.value as string | undefined) ?? null;
}

export function readSetting(id: string): unknown {
  const json = storedJson(id);
  return json === null ? definition(id).default : JSON.parse(json);
}

export function settingChanged(id: string): void {
  registered.get(id)?.onChange?.(readSetting(id));
}

export async function writeSetting(id: string, value: unknown): Promise<unknown> {
  const before = storedJson(id);
  const json = JSON.stringify(value);
  if (before === json) return value;
  if (definition(id).scope === "world") {
    const action = before === null ? "create" : "update";
    await write({ action, type: "Setting", parent: [], documents: [{ _id: id, value: json }], options: {} });
  } else {
    sessionStorage.setItem(storageKey(id), json);
    settingChanged(id);
  }
  return value;
}

export const settings = {
  register(namespace: string, key: string, setting: Setting): void {
    if (![String, Boolean, Number].some((type) => type === setting.type)) {
      throw violation(`The table models only String, Boolean and Number settings, unlike "${key}".`);
    }
    registered.set(`${namespace}.${key}`, setting);
  },
  registerMenu(namespace: string, key: string, menu: SettingsMenu): void {
    menus.set(`${namespace}.${key}`, menu);
  },
  menus,
  get: (namespace: string, key: string): unknown => readSetting(`${namespace}.${key}`),
  set: (namespace: string, key: string, value: unknown): Promise<unknown> => writeSetting(`${namespace}.${key}`, value),
};

/** The name and values of the setting that says who sees a roll. Both differ between the generations. */
export function chatModes(): { key: string; choices: Record<string, string> } {
  const suffix = isV14() ? "" : "roll";
  const labels = { public: "Public", gm: "Private to GM", blind: "Blind to GM", self: "Only to self" };
  const choices = Object.fromEntries(Object.entries(labels).map(([mode, label]) => [mode + suffix, label]));
  return isV14() ? { key: "messageMode", choices: { ...choices, ic: "In character" } } : { key: "rollMode", choices };
}

export function registerCoreSettings(): void {
  const { key, choices } = chatModes();
  registered.set(CLOCK, { scope: "world", type: Number, default: 0 });
  settings.register("core", key, { type: String, choices, default: Object.keys(choices)[0] });
}
