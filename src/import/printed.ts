/** A character's numbers as Hero Designer prints them, which `adjudicate` gives out. */
import type { Character } from "../rules/character/character";
import { builtCharacteristics } from "../rules/character/characteristics";
import { currentOf } from "../rules/character/current";
import { readEdition } from "../rules/core/ruleset";
import { formatDice } from "../rules/dice/dice";
import { editionUnitsToMetres } from "../rules/powers/hero-designer";
import type { Converted } from "./conversion";
import { diceOf } from "./dice";
import { isAlwaysActive, isPower } from "./purchases";
import type { PricedPower, Stats } from "./result";
import { CHARACTERISTICS } from "./stats";

export function pricedPowers({ item, conversion: { purchase, edition, cost } }: Converted): PricedPower[] {
  if (!isPower(purchase) || purchase.tag === "LIST") return [];
  const { id, compound, siblings } = purchase;
  const dice = diceOf(purchase, edition);
  const { activePoints, realCost, end, charges } = cost;
  const row = { key: item.key, dice: dice && formatDice(dice), activePoints, realCost, end, charges };
  const name = purchase.name || (compound?.name ? compound.title : purchase.title);
  // A compound power is printed with its first part's numbers.
  const whole = compound && siblings[0] === purchase && purchase.name && compound.name;
  return [...(whole ? [{ ...row, id: compound.id, name: whole }] : []), { ...row, id, name }];
}

/** What a characteristic adds that became a defense or movement, and so is no characteristic here. */
function boughtApart({ item, conversion: { purchase } }: Converted): string[] {
  const counts = item.type === "defense" ? item.system.active : item.type === "movement" && isAlwaysActive(purchase);
  if (!counts || !CHARACTERISTICS.has(purchase.what)) return [];
  return purchase.what === "DEF" ? ["def", "pd", "ed"] : [purchase.what.toLowerCase()];
}

/** `own` with all that the character's powers add as it stands. Leaping, which the rules do not figure, is from `usual`. */
export function printedTotals(own: Stats, usual: Stats, character: Character, all: readonly Converted[]): Stats {
  const { stored } = character;
  const { values, movement } = currentOf(character);
  const built: Stats = builtCharacteristics(stored);
  const totals: Stats = { ...own, ...(usual.leaping !== undefined && { leaping: usual.leaping }) };
  const add = (key: string, points: number): void => {
    if (totals[key] !== undefined) totals[key] += points;
  };
  for (const [key, value] of Object.entries(values)) add(key, value - (built[key] ?? 0));
  add("running", (movement.running.value - stored.running) / editionUnitsToMetres(1, readEdition(stored.edition)));
  for (const each of all) for (const key of boughtApart(each)) add(key, each.conversion.purchase.levels);
  return totals;
}
