import { CombatTracker } from "../apps/combat-tracker";
import { sidebarApps } from "../documents/registry";

/** `CONFIG.ui`. */
export const uiClasses = { combat: CombatTracker };

/** As in Foundry, it is first drawn before there is a canvas, whether or not its tab is open. */
export async function startTracker(): Promise<void> {
  sidebarApps.combat = new uiClasses.combat();
  await sidebarApps.combat.render({ force: true }).catch(console.error);
}
