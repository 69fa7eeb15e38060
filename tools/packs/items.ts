import * as v from "valibot";
import { LEVEL_SCOPES } from "../../src/rules/character/levels";
import { MOVEMENT_MODES } from "../../src/rules/powers/movement-modes";
import {
  DEFAULT_ATTACK,
  DEFAULT_DEFENSE,
  DEFAULT_FRAMEWORK,
  DEFAULT_LEVELS,
  DEFAULT_MANEUVER,
  DEFAULT_MOVEMENT,
  DEFAULT_SKILL,
  DEFAULT_TRAIT,
} from "../../src/rules/powers/defaults";
import { DEFENSE_TYPES } from "../../src/rules/powers/defenses";
import { ATTACK_KINDS } from "../../src/rules/powers/attack-kinds";
import { FALLS, MANEUVER_DAMAGE, MARTIAL_EFFECTS } from "../../src/rules/powers/maneuvers";
import { AREA_SHAPES, DEVICE_PUSH_LIMITS, END_FACTORS, FOCI, FRAMEWORK_KINDS } from "../../src/rules/powers/power";
import { readPower } from "../../src/rules/powers/read-power";
import { SLOT_CLASSES } from "../../src/rules/powers/slot-classes";
import { ITEM_TYPES, type StoredAttack, type StoredItems, type StoredManeuver } from "../../src/rules/powers/stored";
import { imagePath } from "./images";
import { check, checkWord, type Fields, NAME, overlay } from "./source";

type Typed = { [Type in keyof StoredItems]: { type: Type; system: StoredItems[Type] } }[keyof StoredItems];

/** Here `system.framework` still holds a framework's name. */
export type Item = Typed & { name: string; originalName: string; img: string };

const DEFAULTS = {
  attack: { type: "attack", system: DEFAULT_ATTACK },
  defense: { type: "defense", system: DEFAULT_DEFENSE },
  movement: { type: "movement", system: DEFAULT_MOVEMENT },
  skill: { type: "skill", system: DEFAULT_SKILL },
  levels: { type: "levels", system: DEFAULT_LEVELS },
  framework: { type: "framework", system: DEFAULT_FRAMEWORK },
  maneuver: { type: "maneuver", system: DEFAULT_MANEUVER },
  trait: { type: "trait", system: DEFAULT_TRAIT },
} satisfies Record<string, Typed>;

const COMMON = { originalName: v.optional(NAME), icon: v.optional(NAME) };
const NEW_ITEM = v.looseObject({ ...COMMON, name: NAME, type: v.picklist(ITEM_TYPES) });
const BORROWED_ITEM = v.looseObject({ ...COMMON, name: v.optional(NAME), from: NAME });

function checkAttack(attack: StoredAttack): void {
  checkWord("kind", attack.kind, ATTACK_KINDS);
  checkWord("against", attack.against, DEFENSE_TYPES);
  checkWord("area.shape", attack.area.shape, AREA_SHAPES);
  checkWord("endFactor", attack.endFactor, END_FACTORS);
  checkWord("devicePush", attack.devicePush, DEVICE_PUSH_LIMITS);
  if (typeof readPower(attack, 5, 0) === "string") {
    throw new Error(`"${attack.dice}" are not dice that a ${attack.kind} attack can roll`);
  }
}

function checkManeuver({ effect, damage, falls }: StoredManeuver): void {
  checkWord("effect", effect, MARTIAL_EFFECTS);
  checkWord("damage", damage, MANEUVER_DAMAGE);
  checkWord("falls", falls, FALLS);
}

function changed(base: Typed, fields: Fields): Typed {
  // The system data keeps the shape of the base's, and so still fits its type.
  const item = { type: base.type, system: overlay(base.system, fields) } as Typed;
  if (item.type === "framework") checkWord("kind", item.system.kind, FRAMEWORK_KINDS);
  if (item.type === "maneuver") checkManeuver(item.system);
  if (item.type === "levels") checkWord("scope", item.system.scope, LEVEL_SCOPES);
  if (item.type !== "attack" && item.type !== "defense" && item.type !== "movement") return item;
  checkWord("focus", item.system.focus, FOCI);
  checkWord("slotClass", item.system.slotClass, ["", ...SLOT_CLASSES]);
  if (item.type === "attack") checkAttack(item.system);
  else if (item.type === "movement") checkWord("mode", item.system.mode, MOVEMENT_MODES);
  else for (const percent of Object.values(item.system.reduction)) checkWord("reduction", percent, [0, 25, 50, 75]);
  return item;
}

export function readNewItem(entry: unknown): Item {
  const { name, originalName = name, type, icon = type, ...fields } = check(NEW_ITEM, entry);
  return { name, originalName, img: imagePath("icons", icon), ...changed(DEFAULTS[type], fields) };
}

export function readBorrowedItem(entry: unknown, arsenal: Item[]): Item {
  const { from, name, originalName, icon, ...fields } = check(BORROWED_ITEM, entry);
  const base = arsenal.find((item) => item.name === from);
  if (!base) throw new Error(`the arsenal has no "${from}"`);
  return {
    name: name ?? base.name,
    originalName: originalName ?? name ?? base.originalName,
    img: icon ? imagePath("icons", icon) : base.img,
    ...changed(base, fields),
  };
}

export function checkFramework(item: Item, companions: Item[]): void {
  if (!("framework" in item.system) || item.system.framework === "") return;
  const { framework } = item.system;
  if (!companions.some(({ type, name }) => type === "framework" && name === framework)) {
    throw new Error(`there is no framework "${framework}" on the same actor`);
  }
}
