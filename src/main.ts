/** The system's entry point. It registers everything with Foundry at `init`. */
import { CharacterSheet } from "./foundry/apps/character-sheet";
import { PowerSheet } from "./foundry/apps/item-sheet";
import { SpeedChart } from "./foundry/apps/tracker";
import { registerWallConfig } from "./foundry/apps/wall-config";
import { registerMovementActions } from "./foundry/canvas/movement-actions";
import { MoveRuler } from "./foundry/canvas/ruler";
import { HeroTokenObject } from "./foundry/canvas/token-object";
import { registerFreeRolls } from "./foundry/controls/free-rolls";
import { registerHooks } from "./foundry/controls/hooks";
import { registerPartyButtons } from "./foundry/controls/party";
import { clockChanged, redrawAll, registerRedraws } from "./foundry/controls/redraw";
import { transferEffectsInPlace } from "./foundry/core/compat";
import { registerSettings } from "./foundry/core/settings";
import { registerWorldClock } from "./foundry/core/world-clock";
import { CharacterData } from "./foundry/data/character";
import { CombatData } from "./foundry/data/combat";
import { addFormat1Getters } from "./foundry/data/format-1-macros";
import { ITEM_MODELS } from "./foundry/data/items";
import { MESSAGE_MODELS } from "./foundry/data/messages";
import { migrating } from "./foundry/data/migrating";
import { registerStatuses } from "./foundry/data/statuses";
import { HeroActor } from "./foundry/documents/actor";
import { HeroChatMessage } from "./foundry/documents/chat-message";
import { HeroCombat } from "./foundry/documents/combat";
import { HeroEffect } from "./foundry/documents/effect";
import { HeroItem } from "./foundry/documents/item";
import { HeroToken } from "./foundry/documents/token";
import { registerImport } from "./foundry/import/controls";
import { REGISTRIES } from "./foundry/macros/registries";
import { api } from "./foundry/macros/api";
import { registerPowerWatch } from "./foundry/referee/power-watch";
import { registerWatches } from "./foundry/referee/watch";
import { registerSystemCheck } from "./foundry/system-check/leftovers";
import { registerWelcome } from "./foundry/welcome/register";
import { registerNewerDataGuard } from "./foundry/writes/newer-data";
import { registerTurnOrder } from "./foundry/writes/turn-order";
import { ITEM_TYPES } from "./rules/powers/stored";
import { POOLS } from "./rules/state/conditions";
import { SYSTEM_ID } from "./world/system";

function registerDocuments(): void {
  CONFIG.Actor.documentClass = HeroActor;
  CONFIG.Item.documentClass = HeroItem;
  CONFIG.Combat.documentClass = HeroCombat;
  CONFIG.ChatMessage.documentClass = HeroChatMessage;
  CONFIG.Token.documentClass = HeroToken;
  CONFIG.ActiveEffect.documentClass = HeroEffect;
  transferEffectsInPlace();
  addFormat1Getters();

  Object.assign(CONFIG.Actor.dataModels, migrating("Actor", { character: CharacterData }));
  Object.assign(CONFIG.Item.dataModels, migrating("Item", ITEM_MODELS));
  Object.assign(CONFIG.ChatMessage.dataModels, migrating("ChatMessage", MESSAGE_MODELS));
  Object.assign(CONFIG.Combat.dataModels, migrating("Combat", { base: CombatData }));
  CONFIG.Actor.trackableAttributes = { character: { bar: [...POOLS], value: [] } };
}

function registerApplications(): void {
  CONFIG.ui.combat = SpeedChart;
  CONFIG.Token.objectClass = HeroTokenObject;
  CONFIG.Token.rulerClass = MoveRuler;
  const { DocumentSheetConfig } = foundry.applications.apps;
  const options = { makeDefault: true, label: "S12.sheet.label" };
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, CharacterSheet, { ...options, types: ["character"] });
  DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, PowerSheet, { ...options, types: [...ITEM_TYPES] });
}

Hooks.once("init", () => {
  Object.assign(CONFIG, { SEGMENT_TWELVE: REGISTRIES });
  registerDocuments();
  registerApplications();
  registerStatuses();
  registerFreeRolls();
  registerNewerDataGuard();
  registerHooks();
  registerRedraws();
  registerTurnOrder();
  registerMovementActions();
  registerWatches();
  registerPowerWatch();
  registerWallConfig();
  registerImport();
  registerPartyButtons();
  registerSystemCheck();
  registerSettings(redrawAll);
  registerWorldClock(clockChanged);
  registerWelcome();
  Object.assign(game.system, { api });
});
