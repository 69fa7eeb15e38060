/** What a character can push, and how much of each is working now. */
import { isScalable } from "../powers/fields";
import { POWER_KINDS } from "../powers/power-kinds";
import { lockOn, type PushLock } from "../state/push-lock";
import { type Pushable, STR } from "../state/push-loss";
import type { Character } from "./character";
import { characteristicsOf, currentOf, powerState } from "./current";
import { runningAsPushable } from "./current-movement";
import { totalOf } from "./owned-grants";
import type { PowerState } from "./power-states";

export function pushableStr(character: Character): Pushable {
  return {
    item: STR,
    name: "",
    framework: "",
    slotClass: "other",
    points: Math.max(0, characteristicsOf(character).str),
  };
}

function pushableRunning(character: Character): Pushable {
  return runningAsPushable(totalOf(currentOf(character).grants, "running", character.stored.running).value);
}

export function lockOf(character: Character, pushable: Pushable): PushLock | null {
  return lockOn(pushable, character.losses, characteristicsOf(character).rec, character.now);
}

/** The most that a power pushes as an easily rebuilt device; null if it is not one. */
export function deviceLimit(character: Character, item: string): number | null {
  const power = powerState(character, item)?.item.system;
  return power?.device ? power.devicePush : null;
}

/**
 * Why a power cannot be pushed from the sheet or the tracker, if it cannot. Movement always can. Anything else must be on,
 * run on END, and have levels to add to.
 */
export function pushBar({
  item,
  build,
  on,
}: PowerState): "pushInDialog" | "pushFixed" | "pushNoEnd" | "pushOff" | null {
  if (item.type === "attack") return "pushInDialog";
  if (item.type === "movement") return null;
  const fixed = item.type === "power" && (build.leftToGm || !isScalable(POWER_KINDS[item.system.kind]?.fields ?? {}));
  if (fixed) return "pushFixed";
  if (build.end === 0) return "pushNoEnd";
  return on ? null : "pushOff";
}

export function pushables(character: Character): Pushable[] {
  const powers = currentOf(character).powers.filter((state) => !pushBar(state));
  const movementFirst = powers.toSorted(
    (a, b) => Number(b.item.type === "movement") - Number(a.item.type === "movement"),
  );
  return [pushableStr(character), pushableRunning(character), ...movementFirst.map(({ pushable }) => pushable)].filter(
    ({ points }) => points > 0,
  );
}
