import { draggedAttack } from "../controls/drops";
import { refusal, notifyingErrors } from "../core/notifications";
import { actorAt } from "../data/documents";
import { uuidFrom } from "../documents/arguments";
import { runSystemCheck } from "../system-check/start";

/** `game.system.api`. Macros are stored in worlds, so whatever is here must work in every later release. */
export const api = {
  /** Opens the attack dialog for the attack with this UUID, against the user's targets. */
  attack: (itemUuid: string): Promise<void> =>
    notifyingErrors(async () => {
      const uuid = uuidFrom(itemUuid, "Item");
      const item = draggedAttack({ type: "Item", uuid });
      if (!item) throw refusal(fromUuidSync(uuid, { strict: false }) ? "notAnOwnedAttack" : "attackGone");
      await item.attack();
    }),

  /** The same for a standard maneuver, such as "grab", of the actor with this UUID. */
  maneuver: (actorUuid: string, key: string): Promise<void> =>
    notifyingErrors(async () => {
      const actor = actorAt(uuidFrom(actorUuid, "Actor"));
      if (!actor) throw refusal("notCharacter");
      await actor.maneuver(key);
    }),

  /** Switches the power with this UUID on or off. Without `on` it flips. */
  switchPower: (itemUuid: string, on?: boolean): Promise<void> =>
    notifyingErrors(async () => {
      const item: unknown = fromUuidSync(uuidFrom(itemUuid, "Item"), { strict: false });
      if (!(item instanceof Item.implementation)) throw refusal("powerGone");
      await item.switchPower(on);
    }),

  /** For the active GM: tries the system against this Foundry, and shows a report. Gives its text, or null if refused. */
  systemCheck: async (): Promise<string | null> => {
    let report: string | null = null;
    await notifyingErrors(async () => (report = await runSystemCheck()));
    return report;
  },
};
