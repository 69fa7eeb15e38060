import Handlebars from "handlebars";
import { type Data, isData } from "../../shared/data";
import type { DocumentName } from "../../shared/world";
import { ApplicationV2, instances } from "../apps/application";
import { CombatTracker } from "../apps/combat-tracker";
import { DialogV2 } from "../apps/dialog";
import { FormDataExtended } from "../apps/form-data";
import { HandlebarsApplicationMixin } from "../apps/handlebars-mixin";
import { getTemplate, loadTemplates, renderTemplate } from "../apps/handlebars";
import { ProseMirrorElement } from "../apps/prose-mirror";
import { ActorSheetV2, DocumentSheetConfig, DocumentSheetV2, ItemSheetV2 } from "../apps/sheets";
import { canvas, Circle } from "../canvas/canvas";
import { OutlineOverlayFilter } from "../canvas/filters";
import { Container, Graphics, PreciseText } from "../canvas/pixi";
import { Token } from "../canvas/placeable";
import { TokenRuler } from "../canvas/ruler";
import { enrichHTML } from "../core/enrich";
import { Hooks } from "../core/hooks";
import { i18n } from "../core/i18n";
import { notifications } from "../core/notifications";
import { Roll } from "../core/roll";
import { isV14 } from "../core/session";
import { strict, violation } from "../core/strict";
import { utils } from "../core/utils";
import {
  ArrayField,
  BooleanField,
  HTMLField,
  NumberField,
  ObjectField,
  SchemaField,
  StringField,
} from "../data/fields";
import { DELETE, ForcedReplacement } from "../data/operators";
import { TypeDataModel } from "../data/type-data-model";
import { fromUuid, fromUuidSync } from "../documents/compendium";
import { configs, sidebarApps } from "../documents/registry";
import { updateMessage } from "../ui/chat";
import { buildConfig, CONST, documents } from "./config";
import { buildGame } from "./game";

/** The table has no window for a compendium, so this can only be compared with. */
class Compendium extends ApplicationV2 {}

/** Bare names that Foundry has deprecated or removed. The table refuses them on both generations. */
const RETIRED = [
  ...Object.keys(utils),
  "duplicate",
  "Die",
  "HexagonalGrid",
  "loadTemplates",
  "renderTemplate",
  "Actors",
  "Items",
  "ActorSheet",
  "ItemSheet",
  "Application",
  "Dialog",
  "FormApplication",
  "DocumentSheetConfig",
  "TextEditor",
  "Token",
  "CombatTracker",
];

function namespace(name: string, members: Data): Data {
  const guarded = Object.entries(members).map(([key, value]) => [
    key,
    isData(value) ? namespace(`${name}.${key}`, value) : value,
  ]);
  return strict(name, Object.fromEntries(guarded) as Data);
}

function buildFoundry(): Data {
  const fields = { ArrayField, BooleanField, HTMLField, NumberField, ObjectField, SchemaField, StringField };
  return namespace("foundry", {
    abstract: { TypeDataModel },
    canvas: {
      containers: { PreciseText },
      placeables: { Token, tokens: { TokenRuler } },
      rendering: { filters: { OutlineOverlayFilter } },
    },
    data: { fields, ...(isV14() && { operators: { ForcedReplacement } }) },
    dice: { Roll },
    documents,
    utils: { ...utils, fromUuid, fromUuidSync },
    applications: {
      instances,
      api: { ApplicationV2, HandlebarsApplicationMixin, DocumentSheetV2, DialogV2 },
      apps: { DocumentSheetConfig },
      sheets: { ActorSheetV2, ItemSheetV2 },
      sidebar: { tabs: { CombatTracker }, apps: { Compendium } },
      handlebars: { getTemplate, loadTemplates, renderTemplate },
      ux: { FormDataExtended, TextEditor: { implementation: { enrichHTML } } },
    },
  });
}

export function installGlobals(): { ready: boolean } {
  const game = buildGame();
  customElements.define("prose-mirror", ProseMirrorElement);
  Object.assign(globalThis, documents, {
    game,
    canvas,
    CONST,
    CONFIG: buildConfig(),
    foundry: buildFoundry(),
    ui: strict("ui", {
      notifications: strict("ui.notifications", notifications),
      chat: strict("ui.chat", { updateMessage }),
      get combat() {
        return sidebarApps.combat;
      },
    }),
    Hooks: strict("Hooks", Hooks),
    PIXI: strict("PIXI", { Circle, Container, Graphics }),
    Handlebars,
    Roll,
    fromUuid,
    fromUuidSync,
    getDocumentClass: (name: DocumentName) => configs[name].documentClass,
    ...(isV14() && { _loc: i18n.format, _del: DELETE, _replace: ForcedReplacement.create }),
  });
  for (const name of RETIRED) {
    Object.defineProperty(globalThis, name, {
      get() {
        throw violation(`The bare global ${name} is deprecated or gone. Use its namespace.`);
      },
    });
  }
  return game;
}
