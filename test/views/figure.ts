/** Characters and items for the sheets' views. */
import type { Character } from "../../src/rules/character/character";
import { DEFAULT_CHARACTER } from "../../src/rules/character/stored";
import { presetRuleset } from "../../src/rules/core/ruleset";
import * as defaults from "../../src/rules/powers/defaults";
import { ITEM_TYPES } from "../../src/rules/powers/stored";
import type { ItemContext } from "../../src/views/sheets/items/context";

export const BLANK_ITEMS: Record<string, any> = Object.fromEntries(
  ITEM_TYPES.map((type) => [type, defaults[`DEFAULT_${type === "power" ? "OTHER_POWER" : type.toUpperCase()}`]]),
);

/** Its name is its id. */
export const item = (name, blank, system = {}) => ({ id: name, name, img: "", system: { ...blank, ...system } });

export function figure({
  stats = {},
  items = {},
  lastingEffects = [],
  statuses = [],
  spent = [],
  ...rest
}: any = {}): Character {
  return {
    stored: { ...DEFAULT_CHARACTER, ...rest, characteristics: { ...DEFAULT_CHARACTER.characteristics, ...stats } },
    items: { ...Object.fromEntries(ITEM_TYPES.map((type) => [type, []])), ...items },
    lastingEffects,
    statuses,
    losses: [],
    spent,
    isPC: false,
    phaseState: null,
    ruleset: presetRuleset("house"),
    now: 0,
  };
}

export function ownedBy(owner: Character | null, id = "this"): ItemContext {
  return { id, name: id, worldEdition: 5, owner, actors: [{ id: "Actor.wolf", name: "Wolf" }] };
}
