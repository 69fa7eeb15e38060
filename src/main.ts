import { api } from "./foundry/api";
import { followWorld } from "./foundry/apps/attack-dialog";
import { redrawWaitingCards } from "./foundry/apps/card";
import { CharacterSheet } from "./foundry/apps/character-sheet";
import { PowerSheet } from "./foundry/apps/item-sheet";
import { AttackCardData } from "./foundry/data/attack-card";
import { CharacterData } from "./foundry/data/character";
import { CombatData } from "./foundry/data/combat";
import { AttackData, DefenseData, FrameworkData } from "./foundry/data/items";
import { HeroActor } from "./foundry/documents/actor";
import { HeroChatMessage } from "./foundry/documents/chat-message";
import { HeroCombat } from "./foundry/documents/combat";
import { HeroItem, ITEM_TYPES } from "./foundry/documents/item";
import { HeroToken } from "./foundry/documents/token";
import { registerHooks } from "./foundry/hooks";
import { listenForIntents } from "./foundry/referee/socket";
import { registerSettings } from "./foundry/settings";
import { registerStatuses } from "./foundry/statuses";
import { SYSTEM_ID } from "./foundry/system";
import { POOLS } from "./rules/character/conditions";

function registerDocuments(): void {
  CONFIG.Actor.documentClass = HeroActor;
  CONFIG.Item.documentClass = HeroItem;
  CONFIG.Combat.documentClass = HeroCombat;
  CONFIG.ChatMessage.documentClass = HeroChatMessage;
  CONFIG.Token.documentClass = HeroToken;

  Object.assign(CONFIG.Actor.dataModels, { character: CharacterData });
  Object.assign(CONFIG.Item.dataModels, { attack: AttackData, defense: DefenseData, framework: FrameworkData });
  Object.assign(CONFIG.ChatMessage.dataModels, { attack: AttackCardData });
  Object.assign(CONFIG.Combat.dataModels, { base: CombatData });
  CONFIG.Actor.trackableAttributes = { character: { bar: [...POOLS], value: [] } };
}

function registerSheets(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const options = { makeDefault: true, label: "S12.sheet.label" };
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, CharacterSheet, { ...options, types: ["character"] });
  DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, PowerSheet, { ...options, types: [...ITEM_TYPES] });
}

Hooks.once("init", () => {
  registerDocuments();
  registerSheets();
  registerStatuses();
  registerHooks();
  registerSettings(() => {
    followWorld();
    redrawWaitingCards();
  });
  Object.assign(game.system, { api });
});

Hooks.once("ready", listenForIntents);
