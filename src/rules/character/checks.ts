/** Characteristic, skill and PER rolls. */
import { isOneOf } from "../core/one-of";
import { addUp, sum, type Total } from "../core/total";
import { characteristicRoll } from "../dice/success";
import type { SenseGroup } from "../powers/sense-groups";
import type { Character } from "./character";
import { ROLLABLE } from "./characteristics";
import { characteristicsOf, currentOf } from "./current";
import { grantsOfKind } from "./owned-grants";
import { baseRoll } from "./required-roll";

export const PERCEPTION = "perception";

/** The subject of a roll for a skill that a character lacks. No levels help it. */
export const UNTRAINED = "untrained";
const UNTRAINED_ROLL = 6;

/** How long it takes, by the half Phases that it uses. */
export const PACES = ["instant", "half", "full"] as const;
export type Pace = (typeof PACES)[number];

/** What Enhanced Perception adds for one sense group, besides what it adds for all. */
export function perceptionBonus(character: Character, sense: SenseGroup | null): number {
  const grants = grantsOfKind(currentOf(character).grants, "perception");
  return addUp(grants.map(({ group, bonus }) => (group === sense ? bonus : 0)));
}

/** `subject` is a characteristic, PERCEPTION or a skill's id. Null if it is none of those. */
function basis(character: Character, subject: string): { needs: number; bonus: number; scope: string } | null {
  const values = characteristicsOf(character);
  const rollOf = (key: string): number => baseRoll(values, key);
  if (subject === PERCEPTION)
    return { needs: rollOf("int"), bonus: currentOf(character).senses.perception, scope: PERCEPTION };
  if (isOneOf(ROLLABLE, subject)) return { needs: rollOf(subject), bonus: 0, scope: subject };
  const skill = character.items.skill.find(({ id }) => id === subject)?.system;
  return skill ? { needs: rollOf(skill.characteristic), bonus: skill.bonus, scope: skill.characteristic } : null;
}

export function skillLevelsFor(character: Character, subject: string): number {
  const scope = basis(character, subject)?.scope;
  if (scope === undefined) return 0;
  const levels = character.items.levels.filter(({ system }) => ["skills", "overall", scope].includes(system.scope));
  return addUp(levels.map(({ system }) => system.count));
}

/** Under the house rule, levels help only someone who has time to think. */
export function levelsHelp({ ruleset }: Character, pace: Pace): boolean {
  return !ruleset.house.levels || pace === "full";
}

export function checkNeeds(character: Character, subject: string, pace: Pace, modifier = 0): Total | null {
  if (subject === UNTRAINED)
    return sum({ label: UNTRAINED, value: UNTRAINED_ROLL }, { label: "modifier", value: modifier });
  const base = basis(character, subject);
  if (!base) return null;
  return sum(
    { label: "roll", value: base.needs },
    { label: "bonus", value: base.bonus },
    { label: "levels", value: levelsHelp(character, pace) ? skillLevelsFor(character, subject) : 0 },
    { label: "modifier", value: modifier },
  );
}

export function breakoutNeeds(character: Character, penalty: number): Total {
  return sum(
    { label: "roll", value: characteristicRoll(characteristicsOf(character).ego) },
    { label: "breakout", value: -penalty },
  );
}
