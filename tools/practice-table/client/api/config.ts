import { GRID_TYPES } from "../../shared/grid";
import { OWNERSHIP, ROLES } from "../../shared/world";
import { registerManualDice } from "../apps/roll-resolver";
import { canvasTextStyle } from "../canvas/pixi";
import { tokenObjects } from "../canvas/placeable";
import { rulers } from "../canvas/ruler";
import { DISPLAY_MODES, DISPOSITIONS } from "../canvas/token-element";
import { textEditor } from "../core/enrich";
import { isV14 } from "../core/session";
import { declareCore, extensible, strict, violation } from "../core/strict";
import { Actor } from "../documents/actor";
import { ChatMessage } from "../documents/chat-message";
import { Combat } from "../documents/combat";
import { Combatant } from "../documents/combatant";
import { ActiveEffect } from "../documents/effect";
import { Item } from "../documents/item";
import { JournalEntry, JournalEntryPage } from "../documents/journal";
import { AmbientLightDocument } from "../documents/light";
import { Macro } from "../documents/macro";
import { movementActions } from "../documents/movement-actions";
import { configs, initiative, type StatusEffect, statuses } from "../documents/registry";
import { Scene } from "../documents/scene";
import { TokenDocument } from "../documents/token";
import { User } from "../documents/user";
import { DOOR_STATES, WallDocument } from "../documents/wall";
import { uiClasses } from "../ui/tracker";

export const documents = {
  Actor,
  Item,
  ActiveEffect,
  TokenDocument,
  WallDocument,
  AmbientLightDocument,
  Scene,
  ChatMessage,
  Macro,
  User,
  Combat,
  Combatant,
  JournalEntry,
  JournalEntryPage,
};

const EXTRAS: Record<string, object> = {
  Actor: { trackableAttributes: {} },
  get ActiveEffect() {
    return isV14() ? {} : { legacyTransferral: true };
  },
  Token: {
    movement: strict("CONFIG.Token.movement", {
      actions: extensible("CONFIG.Token.movement.actions", movementActions),
    }),
    get objectClass() {
      return tokenObjects.Class;
    },
    set objectClass(Class) {
      tokenObjects.Class = Class;
    },
    get rulerClass() {
      return rulers.Class;
    },
    set rulerClass(Class) {
      rulers.Class = Class;
    },
  },
  Combat: {
    get initiative() {
      return initiative;
    },
    set initiative(value) {
      Object.assign(initiative, value);
    },
  },
};

/** v14 keeps statuses by id behind something like an array, which editing in place corrupts. */
function statusList(): StatusEffect[] {
  if (!isV14()) return statuses.effects;
  return new Proxy(statuses.effects, {
    get(list, key) {
      if (key === "splice" || key === "sort") throw violation(`On v14, CONFIG.statusEffects.${key} corrupts the list.`);
      return (Reflect.get(list, key) as unknown) ?? list.find(({ id }) => id === key);
    },
  });
}

/** A package keeps its own configuration under a name in capitals, as `CONFIG.DND5E` is. */
function withPackageKeys(config: object): object {
  return new Proxy(config, {
    get: (target, key) => Reflect.get(target, key) as unknown,
    set(target, key, value) {
      if (typeof key !== "string" || !/^[A-Z][A-Z0-9_]+$/.test(key)) return Reflect.set(target, key, value);
      return Reflect.defineProperty(target, key, { value, configurable: true, enumerable: true, writable: true });
    },
  });
}

export function buildConfig(): object {
  registerManualDice();
  for (const documentClass of Object.values(documents)) {
    const name = documentClass.documentName;
    declareCore(documentClass);
    const config = Object.defineProperties(
      { documentClass, dataModels: {} },
      Object.getOwnPropertyDescriptors(EXTRAS[name] ?? {}),
    );
    configs[name] = strict(`CONFIG.${name}`, config);
  }
  const config = strict("CONFIG", {
    ...configs,
    canvasTextStyle,
    TextEditor: strict("CONFIG.TextEditor", textEditor),
    ui: strict("CONFIG.ui", uiClasses),
    get statusEffects() {
      return statusList();
    },
    set statusEffects(list) {
      statuses.effects = [...list];
    },
    get specialStatusEffects() {
      return statuses.special;
    },
    set specialStatusEffects(ids) {
      statuses.special = ids;
    },
  });
  return withPackageKeys(config);
}

export const CONST = strict("CONST", {
  GRID_TYPES: strict("CONST.GRID_TYPES", GRID_TYPES),
  TOKEN_DISPOSITIONS: strict("CONST.TOKEN_DISPOSITIONS", DISPOSITIONS),
  TOKEN_DISPLAY_MODES: strict("CONST.TOKEN_DISPLAY_MODES", DISPLAY_MODES),
  DOCUMENT_OWNERSHIP_LEVELS: strict("CONST.DOCUMENT_OWNERSHIP_LEVELS", OWNERSHIP),
  WALL_DOOR_TYPES: strict("CONST.WALL_DOOR_TYPES", { NONE: 0, DOOR: 1, SECRET: 2 }),
  WALL_DOOR_STATES: strict("CONST.WALL_DOOR_STATES", DOOR_STATES),
  TEXT_ANCHOR_POINTS: strict("CONST.TEXT_ANCHOR_POINTS", { CENTER: 0, BOTTOM: 1, TOP: 2, LEFT: 3, RIGHT: 4 }),
  USER_ROLES: strict("CONST.USER_ROLES", ROLES),
});
