/** Importing a character a second time: what changes among its items. */
import * as v from "valibot";
import type { ChangedFields, ImportChanges } from "../rules/character/import-changes";
import type { Source } from "../rules/core/key-changes";
import { POWER_KINDS } from "../rules/powers/power-kinds";
import { pair, positioned, type PositionedItem } from "./item-ids";
import { isSame, mergeFields, mergeValue, withoutEdits } from "./merge";
import type { Origin, OriginItem } from "./origin";
import type { ImportedItem } from "./result";

interface HeldItem {
  id: string;
  name: string;
  type: string;
  system: object;
}

interface ItemChanges {
  create: PositionedItem[];
  update: PositionedItem[];
  /** Ids to delete before anything is created: an item that changed its type comes back under the same one. */
  remove: string[];
  /** Unless the file's order has changed, the sheet's own stays. */
  reordered: boolean;
  changes: ImportChanges;
  /** For the Origin. */
  items: OriginItem[];
}

/** An item of the last import, by the name and type that the file gave it. `held` is undefined once it is deleted. */
type Earlier = OriginItem & { name: string; type: string; held: HeldItem | undefined };

/** Set at the table, where the file has no say. */
const TABLE_FIELDS = ["schemaVersion", "active", "minimal", "slotClass", "device", "devicePush", "favourite"];
/** Typed at the table where a file leaves them blank. */
const FILLED_IN = ["sfx", "covers", "cost"];

const namingWeapons = v.object({ extra: v.object({ to: v.string() }) });

const withValues = v.object({ values: v.record(v.string(), v.unknown()) });

/** What a power was given at the table since its file names none: a Summon's actor, or a Find Weakness's attacks. */
function chosenValues({ system, asksForAttacks }: ImportedItem & { type: "power" }, held: object): object {
  const kind = POWER_KINDS[system.kind];
  const isChosen = (name: string): boolean =>
    kind?.fields[name]?.type === "actor" || (asksForAttacks === true && name === kind?.namesAttacks);
  const values = v.is(withValues, held) ? Object.entries(held.values) : [];
  return Object.fromEntries(values.filter(([name]) => isChosen(name)));
}

function picked(system: object, keys: readonly string[]): Source {
  return Object.fromEntries(Object.entries(system).filter(([key]) => keys.includes(key)));
}

function withoutTableFields(system: object): Source {
  return Object.fromEntries(Object.entries(system).filter(([key]) => !TABLE_FIELDS.includes(key)));
}

/** What the sheet has where the file says nothing. It is never the file's to take away. */
function filledIn(item: ImportedItem, held: object): Source {
  const blank = FILLED_IN.filter((key) => key in item.system && (Reflect.get(item.system, key) ?? "") === "");
  const answered = item.asksForAttacks ? ["scope", "covers"] : [];
  const unrolled = item.type === "trait" && item.system.roll.kind === "" ? ["roll"] : [];
  const system = picked(held, [...blank, ...answered, ...unrolled]);
  // The weapons that a talent is for, where the file names none.
  if (item.type === "trait" && item.system.extra.to === "" && v.is(namingWeapons, held))
    system.extra = { ...item.system.extra, to: held.extra.to };
  if (item.type === "power") system.values = { ...item.system.values, ...chosenValues(item, held) };
  return system;
}

/** What every type of item has. */
const COMMON_FIELDS = ["notes", "cost", "favourite"];

/** The item to write, with the edits that stay. */
function mergeItem(item: PositionedItem, held: HeldItem, last: OriginItem["inFile"], discardEdits: boolean) {
  const sameType = held.type === item.type;
  const own = sameType ? { ...held.system } : picked(held.system, COMMON_FIELDS);
  const name = mergeValue("name", {
    last: discardEdits ? held.name : last?.name,
    held: held.name,
    incoming: item.name,
  });
  const fields = mergeFields({
    last: discardEdits ? withoutEdits(last?.system, own) : last?.system,
    held: own,
    incoming: { ...withoutTableFields(item.system), ...((discardEdits || !last) && filledIn(item, own)) },
  });
  const system = { ...item.system, ...fields.value, ...picked(own, TABLE_FIELDS) };
  const changed: ChangedFields = {
    name: name.value,
    type: item.type,
    kind: "kind" in item.system ? item.system.kind : "",
    changes: [...name.changes, ...fields.changes],
  };
  return { item: Object.assign({ ...item }, { name: name.value, system }), changed };
}

function recordOf({ name, type, system }: Omit<HeldItem, "id">): OriginItem["inFile"] {
  return { name, type, system: withoutTableFields(system) };
}

/** One that is neither held nor recorded was never made, as when an import was cut short. */
function earlierItems(origin: Origin | null, held: readonly HeldItem[]): Earlier[] {
  const byId = new Map(held.map((item) => [item.id, item]));
  const listed = new Map(origin?.items.map((item) => [item.id, item]));
  return [...listed.values()].flatMap((item) => {
    const known = item.inFile ?? byId.get(item.id);
    return known ? [{ ...item, name: known.name, type: known.type, held: byId.get(item.id) }] : [];
  });
}

function isEdited({ held, inFile }: Earlier): boolean {
  if (!held || !inFile) return false;
  const fields = mergeFields({ last: inFile.system, held: { ...held.system }, incoming: inFile.system });
  return !isSame(held.name, inFile.name) || fields.changes.length > 0;
}

/**
 * Items keep their ids, by which push injuries, spent charges and macros know them. Those added by hand are not touched.
 * With `discardEdits`, the file wins wherever it differs, but for notes.
 */
export function itemChanges(
  { items }: { items: readonly ImportedItem[] },
  held: readonly HeldItem[],
  origin: Origin | null,
  newId: () => string,
  discardEdits = false,
): ItemChanges {
  const earlier = earlierItems(origin, held);
  const imported = new Set(earlier.map(({ id }) => id));
  const byHand = new Set(held.filter(({ id }) => !imported.has(id)).map(({ type, name }) => `${type}\n${name}`));
  // A character made on the sheet can punch already.
  const wanted = items.filter(({ source, type, name }) => source !== "punch" || !byHand.has(`${type}\n${name}`));
  const pairs = pair(wanted, earlier);
  const paired = new Map([...pairs.values()].map((each) => [each.id, each]));
  const placed = positioned(wanted, (item) => pairs.get(item)?.id ?? newId());

  const changes: ImportChanges = { fields: [], added: [], removed: [], stayed: [], leftOut: [] };
  const plan: ItemChanges = {
    create: [],
    update: [],
    remove: [],
    reordered: placed.some(({ id }, position) => origin?.items[position]?.id !== id),
    changes,
    items: placed.map((item) => ({ id: item.id, source: item.source, inFile: recordOf(item) })),
  };

  for (const item of placed) {
    const before = paired.get(item.id);
    if (before?.held) {
      const merged = mergeItem(item, before.held, before.inFile, discardEdits);
      if (merged.changed.changes.length > 0) changes.fields.push(merged.changed);
      if (before.held.type === item.type) {
        plan.update.push(merged.item);
        continue;
      }
      plan.remove.push(item.id);
      plan.create.push(merged.item);
      changes.removed.push(before.held.name);
      changes.added.push(merged.item.name);
    } else if (!discardEdits && isSame(before?.inFile, recordOf(item))) {
      changes.leftOut.push(item.name);
    } else {
      plan.create.push(item);
      changes.added.push(item.name);
    }
  }

  for (const gone of earlier.filter(({ id }) => !paired.has(id))) {
    if (!gone.held) continue;
    if (!discardEdits && isEdited(gone)) {
      plan.items.push({ id: gone.id, source: gone.source, inFile: gone.inFile });
      changes.stayed.push(gone.held.name);
    } else {
      plan.remove.push(gone.id);
      changes.removed.push(gone.held.name);
    }
  }
  return plan;
}
