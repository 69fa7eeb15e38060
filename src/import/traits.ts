/** Purchases that change the character itself, or are only text. */
import type { StoredCharacter } from "../rules/character/stored";
import { STORED_LIMITS } from "../rules/core/limits";
import { find } from "./entry";
import { isAlwaysActive, shortName } from "./purchases";
import { asTrait, type Conversion, take, type Translation } from "./conversion";

export function asVulnerability(conversion: Conversion): Translation | null {
  const { purchase, remarks } = conversion;
  const to = shortName(purchase.input || purchase.name)
    .toLowerCase()
    .replace(/\b(to|from|attacks?|damage|powers?|effects?)\b|-based/g, "")
    .split(/[/,&]|\b(?:and|or)\b/)
    .map((word) => word.trim())
    .filter(Boolean)
    .join(", ");
  if (purchase.what !== "VULNERABILITY" || !to) return null;
  const multiplier = take(conversion, "MULTIPLIER");
  const text = `${multiplier?.option ?? ""} ${multiplier?.optionAlias ?? ""}`.toUpperCase();
  const factor = /TWICE|DOUBLE|(?<!\/)2 ?X|X ?2/.test(text) ? 2 : 1.5;
  const body = text.includes("BODY") ? factor : 1;
  const stun = text.includes("STUN") || body === 1 ? factor : 1;
  remarks.guess("vulnerability", { to, stun, body });
  const trait = asTrait(conversion, true);
  return { ...trait, system: { ...trait.system, vulnerability: { to, stun, body } } };
}

/** Changes `character`, and says whether the purchase was one that does. */
export function changesCharacter(conversion: Conversion, character: StoredCharacter): boolean {
  const { purchase, remarks } = conversion;
  const { what, option, levels } = purchase;
  if (!isAlwaysActive(purchase)) return false;
  const healsEvery =
    what === "REGENERATION" ? purchase : what === "HEALING" ? take(conversion, "REGENEXTRATIME") : undefined;
  if (healsEvery?.option === "TURN" || healsEvery?.option === "1TURN") {
    character.regeneration = remarks.fit(character.regeneration + levels, STORED_LIMITS.points);
    for (const part of ["SELFONLY", "PERSISTENT", "REDUCEDEND"]) take(conversion, part);
  } else if (what === "DEFENSE_MANEUVER") {
    character.defenseManeuver = true;
  } else if (what === "EXTRADC") {
    character.extraDcs = remarks.fit(character.extraDcs + levels, STORED_LIMITS.dcs);
  } else if (what === "ENHANCEDPERCEPTION" && option === "ALL") {
    character.perception = remarks.fit(character.perception + levels, STORED_LIMITS.ocv);
  } else if (what === "AUTOMATON" && option === "CANNOTBESTUNNED") {
    character.unstunnable = true;
  } else if (what === "AUTOMATON" && option.startsWith("NOSTUN")) {
    character.inanimate = true;
    remarks.guess("noStun");
  } else {
    if (healsEvery) remarks.note("slowRegeneration");
    return false;
  }
  return true;
}

/** Regeneration in the 5th edition is built as Healing, but nobody aims it. */
export function isRegeneration({ purchase }: Conversion): boolean {
  return find(purchase.modifiers, "REGENEXTRATIME") !== undefined;
}
