import { followWorld } from "./apps/attack-dialog";
import { redrawSheets } from "./apps/character-sheet";
import { redrawWaitingCards } from "./apps/chat";
import { redrawTracker } from "./apps/tracker";
import { dropAttackOnToken, dropTokenOnFoe } from "./canvas/drops";
import { dropAttackOnHotbar } from "./canvas/hotbar";
import { isWithinSpeed } from "./canvas/ruler";
import { reporting } from "./messages";
import { closeFight } from "./referee/close";
import { passWorldTime } from "./referee/downtime";
import { enqueue } from "./referee/queue";
import { isReferee, listenForIntents } from "./referee/socket";
import { repairTurn, settleStep } from "./referee/steps";

/** Whatever could change an open attack dialog or the tracker. */
const FIGURE_CHANGES = [
  ...(["updateActor", "deleteActor", "updateItem", "createItem", "deleteItem", "updateToken", "deleteToken"] as const),
  ...([
    "createActiveEffect",
    "deleteActiveEffect",
    "createChatMessage",
    "updateChatMessage",
    "deleteChatMessage",
  ] as const),
];

/** Whatever could change those, and a sheet too. */
const CLOCK_CHANGES = [
  "updateCombat",
  "deleteCombat",
  "createCombatant",
  "deleteCombatant",
  "updateWorldTime",
] as const;

function figuresChanged(): void {
  followWorld();
  redrawTracker();
}

export function redrawAll(): void {
  figuresChanged();
  redrawSheets();
  redrawWaitingCards();
}

/** Hooks fire on every client and are not awaited, so their writes go to the one referee's queue. */
function asReferee(work: () => Promise<void>): void {
  if (isReferee()) void reporting(() => enqueue(work));
}

/** A GM who dropped out may have left a step half written. */
function takeOver(): void {
  for (const combat of game.combats) asReferee(() => settleStep(combat));
}

function watchTheClock(): void {
  Hooks.on("updateWorldTime", (now, delta) => {
    if (delta > 0) asReferee(() => passWorldTime(now, delta));
  });
  Hooks.on("deleteCombat", (combat) => {
    if (combat.started) asReferee(() => closeFight(combat));
  });
  for (const hook of ["createCombatant", "deleteCombatant"] as const) {
    Hooks.on(hook, ({ parent }: Combatant.Implementation) => {
      // Foundry puts its turns in order only after this hook.
      setTimeout(() => {
        if (game.combats.has(parent.id ?? "")) asReferee(() => repairTurn(parent));
      });
    });
  }
}

export function registerHooks(): void {
  Hooks.on("dropCanvasData", (_canvas, data) => dropAttackOnToken(data));
  Hooks.on("preMoveToken", (token, movement) => dropTokenOnFoe(token, movement) && isWithinSpeed(token, movement));
  Hooks.on("hotbarDrop", (_hotbar, data, slot) => dropAttackOnHotbar(data, slot));
  Hooks.on("targetToken", (user, token, targeted) => {
    if (user === game.user) followWorld({ token: token.document.uuid, targeted });
  });
  for (const hook of [...FIGURE_CHANGES, "canvasReady"] as const) Hooks.on(hook, figuresChanged);
  for (const hook of [...CLOCK_CHANGES, "userConnected"] as const) Hooks.on(hook, redrawAll);
  Hooks.on("userConnected", takeOver);
  Hooks.once("ready", () => {
    listenForIntents();
    takeOver();
    redrawTracker();
  });
  watchTheClock();
}
