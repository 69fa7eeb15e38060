/** A character's items, a line each. */
import { attackLock, chargesLeft, powerOf } from "../../rules/character/attacks";
import type { Character, Owned } from "../../rules/character/character";
import { checkNeeds } from "../../rules/character/checks";
import { focusTrouble } from "../../rules/character/foci";
import { combatLevels, levelsAreOn, placedInOcv } from "../../rules/character/levels";
import { maneuverUseOf } from "../../rules/character/maneuver-uses";
import { lockOf, pushableDefense, pushableMovement } from "../../rules/character/pushables";
import { formatDice, isNothing } from "../../rules/dice/dice";
import { adjustedDice, dcsThatFit, fullLevel } from "../../rules/powers/level";
import { isBlow } from "../../rules/powers/maneuvers";
import type {
  StoredAttack,
  StoredLevels,
  StoredManeuver,
  StoredPower,
  StoredTrait,
  StoredUpkeep,
} from "../../rules/powers/stored";
import type { PushLock } from "../../rules/state/push-lock";
import type { Translate } from "../text";
import {
  defenseSummary,
  frameworkSummary,
  levelsSummary,
  maneuverSummary,
  movementSummary,
  powerSummary,
  skillSummary,
  traitSummary,
} from "./summaries";

export interface ItemRow {
  id: string;
  name: string;
  img: string;
  /** What clicking its name does. */
  use: "attack" | "roll" | "edit";
  detail: string;
  /** The text of an item that is nothing else. */
  note?: string;
  dice?: string;
  cost?: string;
  /** Why it cannot be used in full now. */
  trouble?: string;
  reloadable?: boolean;
  toggle?: { active: boolean };
}

function troubleText(
  t: Translate,
  character: Character,
  item: Owned<StoredPower>,
  lock: PushLock | null,
): string | undefined {
  const focus = focusTrouble(character, item);
  if (focus) return t(`sheet.${focus}`);
  return lock ? t(lock.usablePoints > 0 ? "sheet.weakened" : "sheet.locked", { points: lock.usablePoints }) : undefined;
}

function inFramework({ items }: Character, { system }: Owned<StoredPower>, detail: string): string {
  const framework = items.framework.find(({ id }) => id === system.framework);
  return framework ? `${detail} · ${framework.name}` : detail;
}

function attackRow(t: Translate, character: Character, attack: Owned<StoredAttack>): ItemRow {
  const power = powerOf(character, attack);
  if (typeof power === "string") return { ...attack, use: "attack", detail: "", trouble: t(`problem.${power}`) };
  const { dice, traits, end } = powerSummary(t, power, character.ruleset.edition, attack.system);
  const left = chargesLeft(character, attack);
  return {
    ...attack,
    use: "attack",
    dice: power.kind === "other" && isNothing(power.own) && !attack.system.addsStr ? undefined : dice,
    detail: inFramework(character, attack, traits),
    cost: left === null ? t("count.end", { count: end }) : t("sheet.charges", { left, all: attack.system.charges }),
    trouble: troubleText(t, character, attack, attackLock(character, attack, power)),
    reloadable: left !== null && left < attack.system.charges,
  };
}

function maneuverRow(t: Translate, character: Character, item: Owned<StoredManeuver>): ItemRow {
  const use = maneuverUseOf(character, item.id);
  const row: ItemRow = { ...item, use: use ? "attack" : "edit", detail: maneuverSummary(t, item.system) };
  const power =
    use && !item.system.ranged && isBlow(use.maneuver) ? powerOf(character, use.attack, use.maneuver) : null;
  if (!use || !power || typeof power === "string") return row;
  const { edition } = character.ruleset;
  const level = fullLevel(power, edition);
  const dice = adjustedDice(power, level, 0, dcsThatFit(power, level, edition, use.maneuver.dcs));
  return { ...row, dice: formatDice(dice), cost: t("count.end", { count: level.end }) };
}

function switchedRow(
  t: Translate,
  character: Character,
  item: Owned<StoredUpkeep>,
  detail: string,
  lock: PushLock | null,
): ItemRow {
  const { upkeep, active } = item.system;
  const cost = upkeep > 0 ? t("sheet.upkeep", { upkeep }) : undefined;
  return {
    ...item,
    use: "edit",
    detail: inFramework(character, item, detail),
    cost,
    toggle: { active },
    trouble: troubleText(t, character, item, lock),
  };
}

function noteOf({ name, system }: Owned<StoredTrait>): string {
  const note = system.notes.trim();
  return note === name ? "" : note;
}

function combatLevelsRow(t: Translate, character: Character, item: Owned<StoredLevels>): ItemRow {
  const ocv = placedInOcv(character, item);
  const placed = t("sheet.levelsPlaced", { ocv, dcv: item.system.count - ocv });
  const cost = levelsAreOn(character) ? placed : t("sheet.off");
  return { ...item, use: "edit", detail: levelsSummary(t, item.system), cost };
}

export type ListKey =
  | "attacks"
  | "bonuses"
  | "maneuvers"
  | "defenses"
  | "movement"
  | "levels"
  | "powers"
  | "skills"
  | "frameworks"
  | "traits"
  | "complications";

export function itemRows(t: Translate, character: Character): Record<ListKey, ItemRow[]> {
  const { items } = character;
  const { edition } = character.ruleset;
  const plain = (item: Owned<unknown>, detail: string): ItemRow => ({ ...item, use: "edit", detail });
  const traits = (complications: boolean): ItemRow[] =>
    items.trait
      .filter(({ system }) => system.extra.dcs <= 0 && (system.category === "complication") === complications)
      .map((item) => ({ ...plain(item, traitSummary(t, item.system)), note: noteOf(item) }));
  const attacks = (other: boolean): ItemRow[] =>
    items.attack
      .filter(({ system }) => (system.kind === "other") === other)
      .map((item) => attackRow(t, character, item));
  const inCombat = combatLevels(character);
  return {
    attacks: attacks(false),
    bonuses: items.trait
      .filter(({ system }) => system.extra.dcs > 0)
      .map((item) => ({ ...plain(item, traitSummary(t, item.system)), toggle: { active: item.system.active } })),
    powers: attacks(true),
    maneuvers: items.maneuver.map((item) => maneuverRow(t, character, item)),
    defenses: items.defense.map((item) => {
      const lock = lockOf(character, pushableDefense(character, item));
      return switchedRow(t, character, item, defenseSummary(t, item.system, edition), lock);
    }),
    movement: items.movement.map((item) => {
      const lock = lockOf(character, pushableMovement(character, item));
      return switchedRow(t, character, item, movementSummary(t, item.system, edition), lock);
    }),
    levels: inCombat.map((item) => combatLevelsRow(t, character, item)),
    skills: [
      ...items.skill.map((item): ItemRow => {
        const dice = `${checkNeeds(character, item.id, "half")?.value ?? 0}-`;
        return { ...plain(item, skillSummary(t, item.system)), use: "roll", dice };
      }),
      ...items.levels
        .filter((item) => !inCombat.includes(item))
        .map((item) => plain(item, levelsSummary(t, item.system))),
    ],
    frameworks: items.framework.map((item) => plain(item, frameworkSummary(t, item.system))),
    traits: traits(false),
    complications: traits(true),
  };
}
