import { followWorld } from "./apps/attack-dialog";
import { redrawWaitingCards } from "./apps/card";
import { dropAttackOnToken, dropTokenOnFoe } from "./canvas/drops";
import { dropAttackOnHotbar } from "./canvas/hotbar";

/** Whatever could change a plan while its dialog is open. */
const WORLD_CHANGES = [
  ...(["updateActor", "deleteActor", "updateItem", "createItem", "deleteItem"] as const),
  ...(["updateToken", "deleteToken", "createActiveEffect", "deleteActiveEffect", "canvasReady"] as const),
];

export function registerHooks(): void {
  Hooks.on("dropCanvasData", (_canvas, data) => dropAttackOnToken(data));
  Hooks.on("preMoveToken", (token, movement) => dropTokenOnFoe(token, movement));
  Hooks.on("hotbarDrop", (_hotbar, data, slot) => dropAttackOnHotbar(data, slot));
  Hooks.on("userConnected", redrawWaitingCards);
  Hooks.on("targetToken", (user, token, targeted) => {
    if (user === game.user) followWorld({ token: token.document.uuid, targeted });
  });
  for (const hook of WORLD_CHANGES) {
    Hooks.on(hook, () => {
      followWorld();
    });
  }
}
