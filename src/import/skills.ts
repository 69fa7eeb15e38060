import { ROLLABLE } from "../rules/character/characteristics";
import { STORED_LIMITS } from "../rules/core/limits";
import { isOneOf } from "../rules/core/one-of";
import { DEFAULT_LEVELS, DEFAULT_SKILL } from "../rules/powers/defaults";
import { asTrait, type Conversion, type ConvertedItem } from "./conversion";
import { numberAt, says, shortName, table, words } from "./entry";
import { takesTurns } from "./purchases";
import { attribute } from "./xml";

const NEVER_ROLLED = words(`
  LANGUAGES WEAPON_FAMILIARITY TRANSPORT_FAMILIARITY CRAMMING AUTOFIRE_SKILLS RAPID_ATTACK_HTH RAPID_ATTACK_RANGED
  TWO_WEAPON_FIGHTING_HTH TWO_WEAPON_FIGHTING_RANGED MIF DEFENSE_MANEUVER`);

/** What a skill with no characteristic needs before its bonus. */
const GENERAL_ROLL = 11;

/** The kinds of level whose breadth is exactly one of ours. */
const EXACT_SCOPES = table({
  "COMBAT_LEVELS ALL": "combat",
  "COMBAT_LEVELS HTHRANGED": "combat",
  "COMBAT_LEVELS HTH": "melee",
  "COMBAT_LEVELS RANGED": "ranged",
  "SKILL_LEVELS NONCOMBAT": "skills",
  "SKILL_LEVELS AGILITY": "dex",
});

const SKILL_GROUPS: [RegExp, string][] = [
  [/perception|\bPER\b/i, "perception"],
  [/agility|\bDEX\b/i, "dex"],
  [/intellect|\bINT\b/i, "int"],
  [/interaction|\bPRE\b/i, "pre"],
];

/** Such as "with Strike, Grab, Throw". No scope is as narrow as a list of attacks. */
const SEVERAL_NAMED = /\w(,| and | & ) ?\w/;

function likelyScope({ what, option, optionAlias }: Conversion["purchase"]): string | undefined {
  const text = shortName(optionAlias);
  if (what === "SKILL_LEVELS")
    return option === "OVERALL" ? "skills" : SKILL_GROUPS.find(([pattern]) => pattern.test(text))?.[1];
  if (what !== "COMBAT_LEVELS" || /^(SINGLE|MENTAL$|DECV)/.test(option)) return undefined;
  if (/^(TIGHT|BROAD)/.test(option) && SEVERAL_NAMED.test(text)) return undefined;
  const melee = /HTH|MARTIAL|STRIKE/.test(option) || /\bHTH\b|hand|martial|melee|blade|sword|punch/i.test(text);
  const ranged = option.includes("RANGED") || /ranged|gun|pistol|rifle|firearm|bow|blast/i.test(text);
  return melee === ranged ? "combat" : melee ? "melee" : "ranged";
}

/** Levels with one attack or one skill stay text here; `attachLevels` then looks for what they name. */
function asLevels(conversion: Conversion): ConvertedItem {
  const { purchase, remarks } = conversion;
  const exact = EXACT_SCOPES.get(`${purchase.what} ${purchase.option}`);
  const scope = exact ?? likelyScope(purchase);
  const covered = shortName(purchase.optionAlias).replace(/^with /i, "");
  const wording = /^(with|to|overall|[a-z]*cv)\b/i.test(covered) ? "name.levels" : "name.levelsWith";
  const name = purchase.name || !covered ? purchase.title : remarks.say(wording, { count: purchase.levels, covered });
  if (!scope || takesTurns(purchase) || !purchase.carried || purchase.levels < 0)
    return { ...asTrait(conversion), name };
  if (!exact) remarks.guess(purchase.option === "OVERALL" ? "overall" : "levels", { scope });
  const count = remarks.fit(purchase.levels, STORED_LIMITS.levels);
  return { type: "levels", system: { ...DEFAULT_LEVELS, scope, count }, name, automated: true };
}

function fixedRoll({ purchase }: Conversion): number | null {
  if (says(purchase, "FAMILIARITY")) return 8;
  if (says(purchase, "PROFICIENCY")) return 10;
  return purchase.what === "CUSTOMSKILL" ? numberAt(purchase.element, "ROLL") : null;
}

export function asSkill(conversion: Conversion): ConvertedItem | null {
  const { purchase, remarks } = conversion;
  if (purchase.tag !== "SKILL") return null;
  if (purchase.what.endsWith("_LEVELS")) return asLevels(conversion);
  const fixed = fixedRoll(conversion);
  if (NEVER_ROLLED.has(purchase.what) || fixed === 0 || says(purchase, "LEVELSONLY")) return asTrait(conversion);

  const based = attribute(purchase.element, "CHARACTERISTIC").toLowerCase();
  const characteristic = fixed === null && isOneOf(ROLLABLE, based) ? based : "general";
  if (fixed === null && characteristic !== based) remarks.guess("fixedRoll");
  const bonus = remarks.fit(fixed === null ? purchase.levels : fixed - GENERAL_ROLL, STORED_LIMITS.ocv);
  // The rules find Breakfall by its name.
  const name = purchase.what === "BREAKFALL" ? "Breakfall" : purchase.title;
  return { type: "skill", system: { ...DEFAULT_SKILL, characteristic, bonus }, name, automated: true };
}
