/** What a user does on the map and the hotbar, and what other clients ask. */
import { offerAbort } from "../../client/clock/aborts";
import { followWorld } from "../apps/attack-dialog";
import { client } from "../apps/client";
import { followForm } from "../apps/follow-form";
import { isHighlightedByRow } from "../canvas/combatants";
import { registerFloatingText } from "../canvas/floating-text";
import { stopPicking } from "../canvas/pick";
import { isWithinSpeed } from "../canvas/ruler";
import { showTooltipFor, trackPointer } from "../canvas/tooltip";
import { notifyingErrors } from "../core/notifications";
import { listenForIntents } from "../referee/socket";
import { labelDiceEntry } from "../writes/dice";
import { dropAttackOnToken, dropTokenOnFoe } from "./drops";
import { dropAttackOnHotbar } from "./hotbar";
import { registerKeybindings } from "./keybindings";

export function registerHooks(): void {
  Hooks.on("dropCanvasData", (_canvas, data) => dropAttackOnToken(data));
  Hooks.on("preMoveToken", (token, movement) => dropTokenOnFoe(token, movement) && isWithinSpeed(token, movement));
  Hooks.on("hotbarDrop", (_hotbar, data, slot) => dropAttackOnHotbar(data, slot));
  Hooks.on("targetToken", (user, token, targeted) => {
    if (user === game.user) followWorld({ token: token.document.uuid, targeted });
  });
  Hooks.once("ready", () => {
    listenForIntents((tokens) => offerAbort(client, tokens));
    trackPointer();
  });
  Hooks.on("hoverToken", (token, hovered) => {
    void notifyingErrors(() => showTooltipFor(hovered && !isHighlightedByRow(token) ? token.document : null));
  });
  Hooks.on("renderRollResolver", ({ roll }, element) => {
    labelDiceEntry(roll, element);
  });
  Hooks.on("updateToken", (token, _changes, options) => {
    followForm(token, options);
  });
  Hooks.on("canvasReady", stopPicking);
  registerKeybindings();
  registerFloatingText();
}
