import { CombatTracker } from "../apps/combat-tracker";
import { reported } from "../core/operations";
import { sidebarApps } from "../documents/registry";

/** `CONFIG.ui`. */
export const uiClasses = { combat: CombatTracker };

let tracker: CombatTracker | undefined;

/** As in Foundry, it is first drawn before there is a canvas, whether or not its tab is open. */
export async function startTracker(): Promise<void> {
  tracker = new uiClasses.combat();
  sidebarApps.combat = tracker;
  await tracker.render({ force: true }).catch(console.error);
}

export function trackerOpened(): void {
  tracker?.scrollToTurn();
}

export function popOutTracker(): void {
  reported(tracker?.renderPopout());
}
