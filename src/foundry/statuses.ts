import { CONDITIONS } from "../rules/character/conditions";
import { systemPath } from "./system";

/** Foundry's own vision reads the last two. */
const STATUSES = [...CONDITIONS, "blind", "invisible"];

/** These cover the whole token, so that the fallen stand out on a crowded map. */
const OVERLAYS = ["knockedOut", "takenOut", "dead"];

export function registerStatuses(): void {
  CONFIG.statusEffects = STATUSES.map((id) => ({
    id,
    name: `S12.status.${id}`,
    img: systemPath(`assets/statuses/${id.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}.svg`),
  }));
  CONFIG.specialStatusEffects.DEFEATED = "takenOut";
}

export interface StatusChanges {
  statusesOn: string[];
  statusesOff: string[];
}

export function statusChanges(before: readonly string[], after: readonly string[]): StatusChanges {
  return {
    statusesOn: after.filter((id) => !before.includes(id)),
    statusesOff: before.filter((id) => !after.includes(id)),
  };
}

/** Safe to repeat: a status that is already as wanted is left alone. */
export async function setStatuses(actor: Actor.Implementation, changes: StatusChanges): Promise<void> {
  for (const id of changes.statusesOff) await actor.toggleStatusEffect(id, { active: false });
  for (const id of changes.statusesOn) {
    await actor.toggleStatusEffect(id, { active: true, overlay: OVERLAYS.includes(id) });
  }
}
