/** Macros that were written for format 1 make, change and read powers by its fields, which Foundry would drop in silence. */
import { readEdition } from "../../rules/core/ruleset";
import { format1KeysOf } from "../../rules/core/format-2-items";
import { isRecord, type Source } from "../../rules/core/key-changes";
import { isOneOf } from "../../rules/core/one-of";
import { format1FieldsOf, fromFormat1Update, looksLikeFormat1 } from "../../rules/powers/format-1-fields";
import { POWER_TYPES, type TypedPower } from "../../rules/powers/stored";
import { settings } from "../core/settings";
import { characterData, isCharacter } from "./documents";
import { ITEM_MODELS } from "./items";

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

/** The data of a new item, marked as format 1 if it is, so that it is migrated. */
export function markedIfFormat1<Data>(data: Data): Data {
  const { type, system, ...rest } = expanded(data) ?? {};
  const isOld = isRecord(system) && looksLikeFormat1(String(type), system);
  return isOld ? ({ ...rest, type, system: { ...system, schemaVersion: 1 } } as Data) : data;
}

export function updateInFormat2<Update>(item: Item.Implementation | undefined, update: Update): Update {
  const { system, ...rest } = expanded(update) ?? {};
  if (!item || !isOneOf(POWER_TYPES, item.type) || !isRecord(system)) return update;
  const changed = fromFormat1Update(typedPower(item), editionOf(item), system);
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
