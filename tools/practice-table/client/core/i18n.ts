import { type Data, expandObject, getProperty } from "../../shared/data";
import { violation } from "./strict";

const SYSTEM_KEY = /^(S12|TYPES)\./;
let translations: Data | undefined;

export function setTranslations(loaded: Data): void {
  translations = expandObject(loaded);
}

const has = (key: string): boolean => typeof getProperty(translations, key) === "string";

function localize(key: string): string {
  if (has(key)) return getProperty(translations, key) as string;
  if (SYSTEM_KEY.test(key)) {
    violation(translations ? `The language file has no "${key}".` : `"${key}" was localised before i18nInit.`);
  }
  return key;
}

function format(key: string, data: Data = {}): string {
  return localize(key).replace(/\{([^}]+)\}/g, (_match, name: string) => {
    if (data[name] === undefined) violation(`"${key}" was given no value for {${name}}.`);
    return String(data[name]);
  });
}

export const i18n = { lang: "en", has, localize, format };
