import { useTimingRestriction } from "../../rules/clock/actions";
import type { PowerUse } from "../../rules/clock/power-use";
import type { ReadonlyCombat } from "../../world/documents";
import { encounterOf, onClock } from "../../world/encounter";
import { actorInCombat } from "../../world/phase";
import { Refusal } from "../../world/refusal";
import type { Client } from "../client";
import { overrules } from "../overrule";
import { usePowerOf } from "./powers";

/** Uses a power from the tracker. An Abort to one is restricted as any other is, so the GM is asked before overruling. */
export async function usePowerOnTracker(
  client: Client,
  combat: ReadonlyCombat,
  id: string,
  use: PowerUse,
): Promise<void> {
  const { world } = client;
  const actor = actorInCombat(combat, id);
  const acting = onClock(encounterOf(world, combat), id);
  if (!actor || !acting) throw new Refusal(world.t, "leftCombat");
  if (use.kind === "switch" && use.abort) {
    if (!world.gmConnected) throw new Refusal(world.t, "noGMForClock");
    const restriction = useTimingRestriction(acting.clock, acting, use);
    if (restriction && !(await overrules(client, restriction))) return;
  }
  await usePowerOf(client, actor, use);
}
