/** Levels with one attack or one skill. Which one is only free text in the file, so it is looked for by name. */
import { STORED_LIMITS } from "../rules/core/limits";
import type { Converted } from "./conversion";
import { shortName } from "./entry";
import { isAlwaysActive, type Purchase } from "./purchases";

const MOST_SLOTS = 40;

export function plainName(text: string): string {
  return shortName(text)
    .toLowerCase()
    .replace(/^(\+\d+ )?(ocv )?(with|to|for) /, "");
}

export function namesIn({ optionAlias, input, name, adders }: Purchase): string[] {
  return [optionAlias, input, name, ...adders.map(({ alias }) => alias)].map(plainName).filter(Boolean);
}

/** The types of item that a kind of level can be for. */
function typesCoveredBy({ what }: Purchase): string[] {
  if (what === "SKILL_LEVELS") return ["skill"];
  return what.endsWith("COMBAT_LEVELS") ? ["attack", "maneuver"] : [];
}

/** Adds each level for one attack or one skill to the item that it names. */
export function attachLevels(all: readonly Converted[]): void {
  const named = new Map<string, Converted>();
  const weapons = new Map<Purchase, Converted>();
  // A weapon with several settings is a list or a framework of attacks.
  const slots = new Map<string, Converted[]>();
  for (const each of all.filter(({ automated }) => automated).reverse()) {
    const { item, conversion } = each;
    const name = plainName(item.name);
    // "Battle Axe" also finds the "Bronze Battle Axe", unless something has that very name.
    const ends = name
      .split(" ")
      .slice(-4)
      .map((_, index, last) => last.slice(index).join(" "));
    for (const end of ends) if (!named.has(`${item.type} ${end}`)) named.set(`${item.type} ${end}`, each);
    named.set(`${item.type} ${name}`, each);
    const { compound, parent } = conversion.purchase;
    if (item.type === "attack" && compound) weapons.set(compound, each);
    if (item.type === "attack" && parent) {
      const group = slots.get(plainName(parent.title)) ?? [];
      slots.set(plainName(parent.title), group);
      if (group.length < MOST_SLOTS) group.push(each);
    }
  }

  for (const levels of all.filter(({ item }) => item.type === "trait")) {
    const { purchase, remarks } = levels.conversion;
    const types = typesCoveredBy(purchase);
    if (types.length === 0) continue;
    const single = /^(SINGLE|CHARACTERISTIC)/.test(purchase.option);
    // A weapon's own OCV bonus is one of its parts.
    const weapon = purchase.compound && types.includes("attack") ? weapons.get(purchase.compound) : undefined;
    const matches = (name: string): Converted[] => {
      const one = types.map((type) => named.get(`${type} ${name}`)).find(Boolean);
      return one ? [one] : types.includes("attack") ? (slots.get(name) ?? []) : [];
    };
    const byName = isAlwaysActive(purchase)
      ? namesIn(purchase)
          .map(matches)
          .find(({ length }) => length > 0)
      : undefined;
    const found = single ? (weapon ? [weapon] : (byName ?? [])) : [];
    const name = found
      .map(({ item }) => item.name)
      .reverse()
      .join(", ");
    for (const { item } of found) {
      if (item.type === "skill") {
        item.system.bonus = remarks.fit(item.system.bonus + purchase.levels, STORED_LIMITS.ocv);
      } else if (item.type === "attack" || item.type === "maneuver") {
        item.system.ocv = remarks.fit(item.system.ocv + purchase.levels, STORED_LIMITS.ocv);
      }
    }
    levels.automated = found.length > 0;
    if (levels.automated)
      remarks.guess(types.includes("skill") ? "levelsOnSkill" : "levelsOnAttack", { name: shortName(name) });
    else remarks.note("unknownLevels");
  }
}
