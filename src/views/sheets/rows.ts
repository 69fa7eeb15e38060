/** A character's items, a line each. */
import { attackLock, chargesLeft, powerOf } from "../../rules/attack/parties";
import type { Character, Owned } from "../../rules/character/character";
import type { StoredAttack, StoredUpkeep } from "../../rules/character/stored";
import { checkNeeds } from "../../rules/checks/check";
import type { Lock } from "../../rules/push/lock";
import { defenseStrain, lockOf, movementStrain } from "../../rules/push/strains";
import type { Translate } from "../text";
import {
  defenseSummary,
  frameworkSummary,
  levelsSummary,
  movementSummary,
  powerSummary,
  skillSummary,
} from "./summaries";

interface ItemRow {
  id: string;
  name: string;
  img: string;
  /** What clicking its name does. */
  use: "attack" | "roll" | "edit";
  detail: string;
  dice?: string;
  cost?: string;
  /** Why it cannot be used in full now. */
  trouble?: string;
  reloadable?: boolean;
  toggle?: { active: boolean };
}

function lockText(t: Translate, lock: Lock | null): string | undefined {
  return lock ? t(lock.usablePoints > 0 ? "sheet.weakened" : "sheet.locked", { points: lock.usablePoints }) : undefined;
}

function attackRow(t: Translate, character: Character, attack: Owned<StoredAttack>): ItemRow {
  const power = powerOf(character, attack);
  if (typeof power === "string") return { ...attack, use: "attack", detail: "", trouble: t(`problem.${power}`) };
  const { dice, traits, end } = powerSummary(t, power, character.ruleset.edition);
  const left = chargesLeft(character, attack);
  const framework = character.items.framework
    .filter(({ id }) => id === attack.system.framework)
    .map(({ name }) => name);
  return {
    ...attack,
    use: "attack",
    dice,
    detail: [traits, ...framework].join(" · "),
    cost: left === null ? t("count.end", { count: end }) : t("sheet.charges", { left, all: attack.system.charges }),
    trouble: lockText(t, attackLock(character, attack, power)),
    reloadable: left !== null && left < attack.system.charges,
  };
}

function switchedRow(t: Translate, item: Owned<StoredUpkeep>, detail: string, lock: Lock | null): ItemRow {
  const { upkeep, active } = item.system;
  const cost = upkeep > 0 ? t("sheet.upkeep", { upkeep }) : undefined;
  return { ...item, use: "edit", detail, cost, toggle: { active }, trouble: lockText(t, lock) };
}

function itemRows(t: Translate, character: Character): Record<"attacks" | "defenses" | "abilities", ItemRow[]> {
  const { items, ruleset } = character;
  const plain = (item: Owned<unknown>, detail: string): ItemRow => ({ ...item, use: "edit", detail });
  return {
    attacks: items.attack.map((attack) => attackRow(t, character, attack)),
    defenses: items.defense.map((item) =>
      switchedRow(t, item, defenseSummary(t, item.system), lockOf(character, defenseStrain(character, item))),
    ),
    abilities: [
      ...items.movement.map((item) =>
        switchedRow(
          t,
          item,
          movementSummary(t, item.system, ruleset.edition),
          lockOf(character, movementStrain(character, item)),
        ),
      ),
      ...items.skill.map((item): ItemRow => {
        const dice = `${checkNeeds(character, item.id, "half")?.value ?? 0}-`;
        return { ...plain(item, skillSummary(t, item.system)), use: "roll", dice };
      }),
      ...items.levels.map((item) => plain(item, levelsSummary(t, item.system))),
      ...items.framework.map((item) => plain(item, frameworkSummary(t, item.system))),
    ],
  };
}

export interface ItemList {
  title: string;
  hint: string;
  addable: { type: string; label: string }[];
  rows: ItemRow[];
}

export function itemLists(t: Translate, character: Character): ItemList[] {
  const rows = itemRows(t, character);
  const list = (key: keyof typeof rows, hint: string, ...types: string[]): ItemList => ({
    title: t(`sheet.list.${key}`),
    hint,
    addable: types.map((type) => ({ type, label: t(`sheet.add.${type}`) })),
    rows: rows[key],
  });
  return [
    list("attacks", t("sheet.dragHint"), "attack"),
    list("defenses", "", "defense"),
    list("abilities", "", "movement", "skill", "levels", "framework"),
  ];
}
