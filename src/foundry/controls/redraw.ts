/** Keeps the system's windows and the map true as the world changes. */
import { followWorld } from "../apps/attack-dialog";
import { redrawSheets } from "../apps/open-sheets";
import { type CardsToCheck, redrawCards } from "../apps/chat";
import { redrawTracker } from "../apps/tracker";
import { refreshVolley } from "../apps/volley-dialog";
import { drawOverlay } from "../canvas/overlay";
import { drawTooltip } from "../canvas/tooltip";
import { notifyingErrors } from "../core/notifications";

/** Whatever could change an open attack dialog, a sheet, the tracker or the map's overlay. */
const FIGURE_CHANGES = [
  "updateActor",
  "deleteActor",
  "updateItem",
  "createItem",
  "deleteItem",
  "updateToken",
  "createActiveEffect",
  "updateActiveEffect",
  "deleteActiveEffect",
  "createChatMessage",
  "updateChatMessage",
  "deleteChatMessage",
] as const;

/** Whatever could change those, and a waiting or recent card too. */
const CLOCK_CHANGES = [
  "updateCombat",
  "deleteCombat",
  "createCombatant",
  "deleteCombatant",
  "updateWorldTime",
] as const;

/** Whatever could change those, and a card of any age. */
const PRESENCE_CHANGES = ["userConnected", "createToken", "deleteToken"] as const;

let cardsToCheck: CardsToCheck | null = null;
let redrawing: ReturnType<typeof setTimeout> | undefined;

/** A burst of changes makes one redraw. */
function figuresChanged(): void {
  followWorld();
  redrawing ??= setTimeout(() => {
    redrawing = undefined;
    for (const redraw of [redrawTracker, redrawSheets, refreshVolley, drawOverlay, drawTooltip])
      void notifyingErrors(redraw);
    const cards = cardsToCheck;
    cardsToCheck = null;
    if (cards) void notifyingErrors(() => redrawCards(cards));
  }, 30);
}

export function clockChanged(): void {
  cardsToCheck ??= "current";
  figuresChanged();
}

export function redrawAll(): void {
  cardsToCheck = "all";
  figuresChanged();
}

let sightSettling: ReturnType<typeof setTimeout> | undefined;

/** Foundry refreshes sight in every frame of a move, so this waits for it to settle. */
function sightChanged(): void {
  clearTimeout(sightSettling);
  sightSettling = setTimeout(() => {
    followWorld();
    for (const redraw of [refreshVolley, drawOverlay, drawTooltip]) void notifyingErrors(redraw);
  }, 50);
}

export function registerRedraws(): void {
  for (const hook of ["sightRefresh", "createWall", "updateWall", "deleteWall"] as const) Hooks.on(hook, sightChanged);
  for (const hook of [...FIGURE_CHANGES, "canvasReady"] as const) Hooks.on(hook, figuresChanged);
  for (const hook of CLOCK_CHANGES) Hooks.on(hook, clockChanged);
  for (const hook of PRESENCE_CHANGES) Hooks.on(hook, redrawAll);
  Hooks.once("ready", figuresChanged);
}
