/** What stops a power from being switched or used. */
import { type Character, conditionsOf, mayActNow } from "../character/character";
import { powerState } from "../character/current";
import { endReserveFor } from "../character/end-reserves";
import { halvesLeft } from "../character/movement";
import { startingTrouble } from "../character/power-states";
import { overdrawnBy } from "../character/reserve";
import { incapacity } from "../state/conditions";
import type { ActionRestriction } from "./action-restriction";
import { halvesToUse, HERO_IDENTITY, type PowerUse } from "./power-use";

function isStarting(use: PowerUse): boolean {
  return use.kind !== "switch" || use.on || use.item === HERO_IDENTITY;
}

/** What stops a power from being started, whenever that is tried. */
export function startRestriction(character: Character, id: string): ActionRestriction | null {
  const state = powerState(character, id);
  if (!state) return null;
  const { item, build, charges } = state;
  const trouble = startingTrouble(character, state);
  if (trouble) return { code: "powerTrouble", values: { name: item.name, trouble } };
  if (charges?.left === 0) return { code: "noCharges", values: { name: item.name } };
  const reserve = endReserveFor(character, build);
  if (reserve && reserve.left < build.end)
    return { code: "endReserveLow", values: { name: reserve.name, left: reserve.left } };
  const overdrawn = overdrawnBy(character, id);
  return overdrawn && { code: "overReserve", values: { ...overdrawn } };
}

/** What stops a use, apart from the time that it takes. */
export function powerRestriction(character: Character, use: PowerUse): ActionRestriction | null {
  const state = powerState(character, use.item);
  const name = state?.item.name ?? "";
  if (!isStarting(use)) return state?.build.usage.alwaysOn ? { code: "alwaysOn", values: { name } } : null;
  const condition = incapacity(conditionsOf(character));
  if (condition) return { code: "incapable", values: { condition } };
  if (use.kind === "changeClip") return state?.charges?.spareClips ? null : { code: "noClips", values: { name } };
  return startRestriction(character, use.item);
}

/** Whether a figure may Abort to switching this on. */
export function isDefensiveUse(character: Character, use: PowerUse): boolean {
  const isDefense = powerState(character, use.item)?.build.defensive ?? false;
  return use.kind === "switch" && use.on && isDefense && halvesToUse(character, use) === 0;
}

/** A power is started in its owner's own Phase, before any attack. Whoever has just Aborted may add more defenses. */
export function timingRestriction(character: Character, use: PowerUse, tick: number): ActionRestriction | null {
  const { phaseState } = character;
  if (!phaseState || !isStarting(use)) return null;
  const { acted, phase, stance } = phaseState.combatantState;
  const hasAborted = acted === tick && (phase > tick || stance.includes("defense"));
  if (!mayActNow(character)) return hasAborted && isDefensiveUse(character, use) ? null : { code: "notInPhase" };
  if (phaseState.attacked) return { code: "noTime" };
  const halves = halvesToUse(character, use);
  if (halves <= halvesLeft(character)) return null;
  return { code: halves === 2 ? "needsFullPhase" : "noTime" };
}
