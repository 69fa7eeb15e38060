import { DEFAULT_CHARACTER } from "../../src/rules/character/stored";
import { presetRuleset } from "../../src/rules/core/ruleset";
import * as defaults from "../../src/rules/powers/defaults";
import { ITEM_TYPES } from "../../src/rules/powers/stored";
import { named } from "./modifiers";

function owned([name, { type, modifiers, ...system }]: [string, any]) {
  const usual = type === "power" ? defaults.DEFAULT_OTHER_POWER : defaults[`DEFAULT_${type.toUpperCase()}`];
  return { id: name, name, img: "", system: { ...usual, active: true, ...system, modifiers: named(modifiers ?? {}) } };
}

/** A character off the speed chart. Its items go by their names, which are their ids too, and are switched on. */
export function character({ edition = 5, characteristics = {}, items = {}, ...rest }: any = {}): any {
  const ofType = (type: string) => Object.entries<any>(items).filter(([, item]) => item.type === type);
  return {
    stored: {
      ...DEFAULT_CHARACTER,
      edition,
      expectingFight: true,
      characteristics: { ...DEFAULT_CHARACTER.characteristics, ...characteristics },
    },
    items: Object.fromEntries(ITEM_TYPES.map((type) => [type, ofType(type).map(owned)])),
    lastingEffects: [],
    statuses: [],
    losses: [],
    spent: [],
    isPC: false,
    phaseState: null,
    ruleset: presetRuleset(edition === 5 ? "house" : "book6"),
    now: 0,
    ...rest,
  };
}

/** An item of the type `power`. */
export const otherPower = (kind: string, values = {}, system = {}) => ({ type: "power", kind, values, ...system });
