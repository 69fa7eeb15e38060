/** The keys that run a fight. Users can change them under Configure Controls. */
import { attackWithWhoeverIsUp } from "../../client/attack/from-tracker";
import { commandClock } from "../../client/clock/actions";
import type { ReadonlyCombat } from "../../world/documents";
import { SYSTEM_ID } from "../../world/system";
import { client } from "../apps/client";
import { notifyingErrors } from "../core/notifications";
import { optional } from "../core/optional";
import { read } from "../readers/world";

export const KEYBINDINGS: Record<string, { key: string; act: (combat: ReadonlyCombat) => Promise<void> }> = {
  attack: { key: "KeyK", act: (combat) => attackWithWhoeverIsUp(client, combat) },
  endPhase: { key: "KeyN", act: (combat) => commandClock(client, combat, "next") },
};

/** With no fight running, a key is left to whatever else is bound to it. */
export function registerKeybindings(): void {
  for (const [action, { key, act }] of Object.entries(KEYBINDINGS)) {
    const onDown = (): boolean => {
      const combat = game.combat && read.combat(game.combat);
      if (!combat?.started) return false;
      void notifyingErrors(() => act(combat));
      return true;
    };
    optional("keys", () => {
      game.keybindings.register(SYSTEM_ID, action, { name: `S12.key.${action}`, editable: [{ key }], onDown });
    });
  }
}
