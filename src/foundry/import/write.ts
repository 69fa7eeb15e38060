/** Puts an imported character into the world. */
import {
  builtFields,
  itemChanges,
  mergedNotes,
  type Origin,
  type PositionedItem,
  readOrigin,
} from "../../import/reimport";
import type { Imported } from "../../import/result";
import { SYSTEM_ID, systemPath } from "../../world/system";
import { t } from "../core/notifications";
import { characterData, itemsOf } from "../data/documents";
import { settingStatuses } from "../writes/thresholds";

const SORT_STEP = 100_000;

/** A character as its file has it. Its name is never blank. */
export interface ImportedFile extends Imported {
  file: string;
}

export function originOf(actor: Actor.Implementation): Origin | null {
  return readOrigin(actor.getFlag(SYSTEM_ID, "origin"));
}

function newOrigin({ file, name, lineage, system }: ImportedFile, items: Origin["items"], portrait = ""): Origin {
  return { file, name, lineage, notes: system.notes, portrait, items };
}

function changeOf({ id, name, system, position }: PositionedItem) {
  return { _id: id, name, system: { ...system }, sort: (position + 1) * SORT_STEP };
}

function creationOf(item: PositionedItem): Item.CreateData {
  return { ...changeOf(item), type: item.type, img: systemPath(`assets/icons/${item.icon}.svg`) };
}

function newId(): string {
  return foundry.utils.randomID();
}

export async function createCharacter(imported: ImportedFile): Promise<Actor.Implementation> {
  const { name, system } = imported;
  const { create, items } = itemChanges(imported, [], null, newId);
  const img = systemPath("assets/tokens/hero.svg");
  const { HOVER, OWNER } = CONST.TOKEN_DISPLAY_MODES;
  const shown = { displayName: HOVER, displayBars: OWNER, disposition: CONST.TOKEN_DISPOSITIONS.NEUTRAL };
  const data: Actor.CreateData = {
    name,
    type: "character",
    img,
    system: { ...system },
    items: create.map(creationOf),
    prototypeToken: { name, actorLink: true, texture: { src: img }, ...shown },
    flags: { [SYSTEM_ID]: { origin: newOrigin(imported, items) } },
  };
  const actor = await Actor.implementation.create(data, { keepEmbeddedIds: true });
  if (!actor) throw new Error(t("import.failure.refused"));
  return actor;
}

/** Returns the names of the items that have left the file. Every step can be repeated, if a later one fails. */
export async function updateCharacter(actor: Actor.Implementation, imported: ImportedFile): Promise<string[]> {
  const before = originOf(actor);
  // Stored values, since an effect can change a name too.
  const stored = actor.toObject();
  const held = itemsOf(actor).map((item) => ({
    id: item.id ?? "",
    name: item.name,
    type: item.type,
    system: item.toObject().system as object,
  }));
  const { create, update, remove, gone, items } = itemChanges(imported, held, before, newId);

  // The new ids are noted first, or a second try would take their items for ones added by hand.
  const pending = before ?? { ...newOrigin(imported, []), name: stored.name, notes: "" };
  await actor.setFlag(SYSTEM_ID, "origin", { ...pending, items: [...pending.items, ...items] });
  // STUN, BODY and END follow the powers once, after the last write, so that they cannot cross the edit below.
  if (remove.length > 0) await actor.deleteEmbeddedDocuments("Item", remove, settingStatuses());
  if (update.length > 0) await actor.updateEmbeddedDocuments("Item", update.map(changeOf), settingStatuses());
  if (create.length > 0)
    await actor.createEmbeddedDocuments("Item", create.map(creationOf), { ...settingStatuses(), keepId: true });
  if (!create.every(({ id }) => actor.items.has(id))) throw new Error(t("import.failure.refused"));

  const built = Object.entries(builtFields(imported)).map(([path, value]) => [`system.${path}`, value] as const);
  // A name that was changed at the table stays, as does a token's that differs from its actor's.
  const name = stored.name === pending.name ? imported.name : stored.name;
  await actor.edit({
    ...Object.fromEntries(built),
    name,
    "prototypeToken.name": stored.prototypeToken.name === stored.name ? name : stored.prototypeToken.name,
    "system.notes": mergedNotes(characterData(actor).notes, pending.notes, imported.system.notes),
  });
  await actor.setFlag(SYSTEM_ID, "origin", newOrigin(imported, items, before?.portrait));
  return gone;
}
