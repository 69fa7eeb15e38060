/** What a character is built on, and the points that it spent on characteristics. */
import { characteristicsCost, fifthEditionSpdCost, wholePoints } from "../rules/character/costs";
import { withImportedExperience } from "../rules/character/experience";
import type { StoredCharacter } from "../rules/character/stored";
import { STORED_LIMITS } from "../rules/core/limits";
import type { Edition } from "../rules/core/ruleset";
import { addUp } from "../rules/core/total";
import { priceOf } from "../rules/powers/price";
import { type Entry, numberAt } from "./entry";
import { valueAmong } from "./modifier-values";
import { basePoints } from "./prices";
import { nearest } from "./remarks";
import type { ImportedItem } from "./result";
import { CHARACTERISTICS } from "./stats";
import { attribute, childOf, type Element } from "./xml";

function paidFor(entry: Entry, edition: Edition, dex: number): number {
  const { what, levels, modifiers } = entry;
  if (!CHARACTERISTICS.has(what)) return 0;
  const each = what === "PD" || what === "ED" ? levels : wholePoints(basePoints(entry, edition));
  const points = what === "SPD" && edition === 5 ? fifthEditionSpdCost(levels, dex) : each;
  const values = modifiers.map((modifier) => valueAmong(modifier, modifiers, edition));
  return points > 0 ? priceOf(points, values).realCost : points;
}

/**
 * `plain` are the characteristics that became no item, and `implied` the items that nobody bought as such, which are given
 * their costs here. Whatever the file paid for characteristics beyond those and the stored ones, as for COM, is `other`.
 */
export function withPoints(
  root: Element,
  character: StoredCharacter,
  edition: Edition,
  plain: readonly Entry[],
  implied: readonly ImportedItem[],
): StoredCharacter {
  const costOf = (entries: readonly Entry[]): number =>
    addUp(entries.map((entry) => paidFor(entry, edition, character.characteristics.dex)));
  for (const { source, type, system } of implied) {
    const bought = plain.filter(({ what }) => what.toLowerCase() === source);
    if (type !== "attack") system.cost = nearest(costOf(bought), STORED_LIMITS.cost);
  }
  const counted = characteristicsCost(character) + addUp(implied.map(({ system }) => system.cost ?? 0));
  const other = character.inanimate ? 0 : nearest(costOf(plain) - counted, STORED_LIMITS.cost);

  const configuration = childOf(root, "BASIC_CONFIGURATION");
  const stated = (name: string): number | null =>
    attribute(configuration, name) === "" ? null : nearest(numberAt(configuration, name), STORED_LIMITS.budget);
  return {
    ...character,
    points: { base: stated("BASE_POINTS"), complicationLimit: stated("DISAD_POINTS"), other },
    experience: withImportedExperience([], nearest(numberAt(configuration, "EXPERIENCE"), STORED_LIMITS.experience)),
  };
}
