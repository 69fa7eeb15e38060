/** Macros that were written for format 1 make, change and read powers by its fields, which Foundry would drop in silence. */
import { readEdition } from "../../rules/core/ruleset";
import { format1KeysOf } from "../../rules/core/format-2-items";
import { isRecord, type Source } from "../../rules/core/key-changes";
import { SCHEMA_VERSION } from "../../rules/core/migrations";
import { isOneOf } from "../../rules/core/one-of";
import { DEFAULT_ATTACK, DEFAULT_DEFENSE, DEFAULT_MOVEMENT, DEFAULT_OTHER_POWER } from "../../rules/powers/defaults";
import { format1FieldsOf, fromFormat1Update, looksLikeFormat1 } from "../../rules/powers/format-1-fields";
import { POWER_TYPES, type TypedPower } from "../../rules/powers/stored";
import { settings } from "../core/settings";
import { characterData, isCharacter } from "./documents";
import { ITEM_MODELS } from "./items";

const DEFAULTS = {
  attack: DEFAULT_ATTACK,
  defense: DEFAULT_DEFENSE,
  movement: DEFAULT_MOVEMENT,
  power: DEFAULT_OTHER_POWER,
};

function typedPower(item: Item.Implementation): TypedPower {
  return { type: item.type, system: item.toObject().system as object } as TypedPower;
}

function editionOf({ actor }: Item.Implementation): 5 | 6 {
  return actor && isCharacter(actor) ? readEdition(characterData(actor).edition) : settings.ruleset.edition;
}

/** Only plain data is looked into, since a whole document is of this format already. */
function expanded(data: unknown): Source | null {
  return isRecord(data) && data.constructor === Object ? (foundry.utils.expandObject(data) as Source) : null;
}

/** Whether a macro has set old fields on present data, as on what `toObject()` gave it. */
function isMixed(type: string, system: Source): boolean {
  const { schemaVersion = SCHEMA_VERSION, modifiers } = system;
  const hasOldField = format1KeysOf(type).some((key) => key in system);
  return hasOldField && schemaVersion === SCHEMA_VERSION && Array.isArray(modifiers);
}

/** The old fields change the modifiers that come with them. `stored` gives the values that are left out. */
function unmixed({ type, system: stored }: TypedPower, edition: 5 | 6, system: Source): Source {
  const entries = Object.entries(system);
  const isOld = ([key]: [string, unknown]): boolean => format1KeysOf(type).includes(key);
  const present = Object.fromEntries(entries.filter((entry) => !isOld(entry)));
  const power = { type, system: { ...stored, ...present } } as TypedPower;
  return { ...present, ...fromFormat1Update(power, edition, Object.fromEntries(entries.filter(isOld))) };
}

/** The data of a new item. Any that is wholly of format 1 is marked as such, so that it is migrated. */
export function newItemInFormat2<Data>(data: Data): Data {
  const { type, system, ...rest } = expanded(data) ?? {};
  if (!isOneOf(POWER_TYPES, type) || !isRecord(system)) return data;
  if (looksLikeFormat1(type, system)) return { ...rest, type, system: { ...system, schemaVersion: 1 } } as Data;
  if (!isMixed(type, system)) return data;
  const blank = { type, system: DEFAULTS[type] } as TypedPower;
  return { ...rest, type, system: unmixed(blank, settings.ruleset.edition, system) } as Data;
}

export function updateInFormat2<Update>(item: Item.Implementation | undefined, update: Update): Update {
  const { system, ...rest } = expanded(update) ?? {};
  if (!item || !isOneOf(POWER_TYPES, item.type) || !isRecord(system)) return update;
  const convert = isMixed(item.type, system) ? unmixed : fromFormat1Update;
  const changed = convert(typedPower(item), editionOf(item), system);
  return changed === system ? update : ({ ...rest, system: changed } as Update);
}

/** Lets `item.system.charges` and the like be read. They are in no schema, so nothing copies or stores them. */
export function addFormat1Getters(): void {
  for (const type of POWER_TYPES) {
    for (const key of format1KeysOf(type)) {
      Object.defineProperty(ITEM_MODELS[type].prototype, key, {
        get(this: { parent: Item.Implementation }): unknown {
          return Reflect.get(format1FieldsOf(typedPower(this.parent), editionOf(this.parent)), key);
        },
      });
    }
  }
}
