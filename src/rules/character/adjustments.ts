/** What a Drain, an Aid or an Absorption finds to work on. */
import { isOneOf } from "../core/one-of";
import { type Edition, readEdition } from "../core/ruleset";
import { addUp } from "../core/total";
import type { AdjustmentTarget } from "../powers/attack-kinds/define";
import { CHARACTERISTIC_KEYS, characteristicCost } from "../powers/characteristic-costs";
import { lastingEffectsOf } from "../state/lasting-effects";
import type { Character } from "./character";
import { COMBAT_VALUES, storesCombatValues } from "./characteristics";
import { currentOf } from "./current";
import type { OwnedPower } from "./owned-powers";

const DEFENSIVE: Record<Edition, readonly string[]> = {
  5: ["pd", "ed"],
  6: ["con", "dcv", "dmcv", "pd", "ed", "rec", "end", "body", "stun"],
};

function kindOf({ type, system }: OwnedPower): string {
  return (type === "movement" ? system.mode : type === "attack" ? "" : system.kind).toLowerCase();
}

/** Edition 5 has no CVs of its own to change. */
function find(character: Character, wanted: string): Omit<AdjustmentTarget, "aided"> | null {
  const { stored, ruleset } = character;
  const figured = isOneOf(COMBAT_VALUES, wanted) && !storesCombatValues(stored.edition);
  if (wanted === "" || figured) return null;
  if (isOneOf(CHARACTERISTIC_KEYS, wanted)) {
    const cost = characteristicCost(wanted, readEdition(stored.edition));
    return { trait: wanted, label: "", cost, defensive: DEFENSIVE[ruleset.edition].includes(wanted) };
  }
  const { powers } = currentOf(character);
  const power =
    powers.find(({ item }) => item.name.toLowerCase() === wanted) ??
    powers.find(({ item }) => kindOf(item) === wanted.replaceAll(" ", "")) ??
    powers.find(({ item }) => item.name.toLowerCase().includes(wanted));
  return power ? { trait: power.item.id, label: power.item.name, cost: 1, defensive: power.build.defensive } : null;
}

/** A characteristic by its abbreviation, Running, or a power by its name or kind. */
export function adjustmentTargetOf(character: Character, affects: string): AdjustmentTarget | null {
  const found = find(character, affects.trim().toLowerCase());
  const aids = lastingEffectsOf(character.lastingEffects, "adjusted").filter(
    ({ trait, points }) => trait === found?.trait && points > 0,
  );
  return found && { ...found, aided: addUp(aids.map(({ points }) => points)) };
}
