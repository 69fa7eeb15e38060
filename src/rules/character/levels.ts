import { addUp } from "../core/total";
import type { StoredLevels } from "../powers/stored";
import { type Character, expectsFight, type Owned } from "./character";

/** Combat levels are told from skill levels by what they cover. */
const COMBAT_SCOPES = ["combat", "melee", "ranged"] as const;
export const LEVEL_SCOPES = [...COMBAT_SCOPES, "skills", "perception", "dex", "int", "pre"] as const;

export function combatLevels({ items }: Character): Owned<StoredLevels>[] {
  return items.levels.filter(({ system }) => COMBAT_SCOPES.some((scope) => scope === system.scope));
}

export function levelsAreOn(character: Character): boolean {
  return !character.ruleset.house.levels || expectsFight(character);
}

export function placedInOcv({ phaseState }: Character, { id, system }: Owned<StoredLevels>): number {
  return Math.min(system.count, phaseState?.combatantState.levels.find(({ item }) => item === id)?.ocv ?? 0);
}

export function levelsInDcv(character: Character): number {
  const levels = levelsAreOn(character) ? combatLevels(character) : [];
  return addUp(levels.map((item) => item.system.count - placedInOcv(character, item)));
}

export function levelsInOcv(character: Character, attack: "melee" | "ranged"): number {
  const levels = combatLevels(character).filter(({ system }) => system.scope === "combat" || system.scope === attack);
  return addUp(levels.map((item) => placedInOcv(character, item)));
}
