import { defensiveValue } from "../../rules/attack/to-hit";
import { baseline, COMBAT_VALUES, FIGURED, PRIMARIES, storesCombatValues } from "../../rules/character/characteristics";
import { POOLS } from "../../rules/character/conditions";
import { defenseAgainst } from "../../rules/character/defenses";
import { type Character, chargesLeft, conditionsOf, powerOf, tierOf, valuesOf } from "../../rules/character/figure";
import type { StoredCharacter, StoredDefense, StoredFramework } from "../../rules/character/stored";
import { characteristicRoll } from "../../rules/dice/success";
import { characteristicLimits, STORED_LIMITS } from "../../rules/limits";
import { TIER_TABLE, TIERS } from "../../rules/opponents";
import { FRAMEWORK_KINDS } from "../../rules/powers/power";
import { lockOn, type Slot } from "../../rules/push/loss";
import { LOSS_GRADES } from "../../rules/push/risk";
import type { Ruleset } from "../../rules/ruleset";
import { oneOf } from "../../rules/words";
import { type Translate, workingText } from "../text";
import { type Field, fieldMaker } from "./fields";
import { defenseSummary, powerSummary } from "./summaries";

interface Listed {
  id: string;
  name: string;
  img: string;
}

export interface SheetSource {
  character: Character;
  ruleset: Ruleset;
  attacks: (Listed & Slot)[];
  defenses: (Listed & { defense: StoredDefense })[];
  frameworks: (Listed & { framework: StoredFramework })[];
}

interface ItemRow extends Listed {
  detail: string;
  dice?: string;
  cost?: string;
  /** Why it cannot be used now. */
  trouble?: string;
  reloadable?: boolean;
  active?: boolean;
}

export interface CharacterView {
  identity: Field[];
  pools: (Field & { full: number; share: number })[];
  stats: { label: string; value: number; detail?: string }[];
  conditions: string[];
  takedown: string | null;
  losses: { id: string; text: string }[];
  attacks: ItemRow[];
  defenses: ItemRow[];
  frameworks: ItemRow[];
  primaries: Field[];
  figured: Field[];
  traits: Field[];
  notes: string;
}

function attackRow(t: Translate, { character, ruleset, frameworks }: SheetSource, slot: Listed & Slot): ItemRow {
  const power = powerOf(character, slot);
  if (typeof power === "string") return { ...slot, detail: "", trouble: t(`problem.${power}`) };
  const { dice, traits, end } = powerSummary(t, power, ruleset.edition);
  const left = chargesLeft(character, slot);
  const framework = frameworks.filter(({ id }) => id === slot.attack.framework).map(({ name }) => name);
  return {
    ...slot,
    dice,
    detail: [traits, ...framework].join(" · "),
    cost: left === null ? t("count.end", { count: end }) : t("sheet.charges", { left, all: slot.attack.charges }),
    trouble: lockOn(slot, character.losses) ? t("sheet.locked") : undefined,
    reloadable: left !== null && left < slot.attack.charges,
  };
}

function stats(t: Translate, character: Character): CharacterView["stats"] {
  const values = valuesOf(character.stored);
  const dcv = defensiveValue({ dcv: values.dcv, conditions: conditionsOf(character) }, "none", false);
  const defenses = (["pd", "ed"] as const).map((type) => {
    const { total, resistant } = defenseAgainst(type, values, character.defenses);
    return { label: t(`field.${type}`), value: total, detail: t("sheet.resistant", { resistant }) };
  });
  return [
    { label: t("term.ocv"), value: values.ocv, detail: t("sheet.mentalCv", { cv: values.omcv }) },
    {
      label: t("term.dcv"),
      value: dcv.value,
      detail: dcv.terms.length > 1 ? workingText(t, dcv) : t("sheet.mentalCv", { cv: values.dmcv }),
    },
    ...defenses,
    { label: t("field.characteristics.spd"), value: values.spd, detail: t("sheet.dex", { dex: values.dex }) },
  ];
}

function characteristicFields(t: Translate, stored: StoredCharacter): Pick<CharacterView, "primaries" | "figured"> {
  const { characteristics, edition } = stored;
  const field = (key: keyof typeof characteristics): Field =>
    fieldMaker(t).number(`characteristics.${key}`, characteristics[key], characteristicLimits(key));
  const blank = baseline(edition, characteristics);
  return {
    primaries: PRIMARIES.map((key) => ({
      ...field(key),
      hint: `${String(characteristicRoll(characteristics[key]))}-`,
    })),
    figured: (storesCombatValues(edition) ? [...FIGURED, ...COMBAT_VALUES] : FIGURED).map((key) => ({
      ...field(key),
      placeholder: String(blank[key]),
    })),
  };
}

export function characterView(t: Translate, source: SheetSource): CharacterView {
  const { character, ruleset } = source;
  const { stored } = character;
  const make = fieldMaker(t);
  const values = valuesOf(stored);
  const takedown = ruleset.house.takedowns ? TIER_TABLE[tierOf(stored)].takedown : null;
  return {
    identity: [
      make.select("tier", TIERS, stored.tier, (tier) => t(`tier.${tier}`)),
      make.select("edition", [5, 6], stored.edition, (edition) => t(`edition.${String(edition)}`)),
    ],
    pools: POOLS.map((pool) => ({
      ...make.number(`${pool}.value`, stored[pool].value, STORED_LIMITS.pool),
      full: values[pool],
      share: Math.round(100 * Math.min(1, Math.max(0, stored[pool].value / Math.max(1, values[pool])))),
    })),
    stats: stats(t, character),
    conditions: conditionsOf(character).map((condition) => t(`status.${condition}`)),
    takedown: takedown && t("sheet.takedown", { dice: takedown.dice, dcv: values.dcv + takedown.penalty }),
    losses: character.losses.map(({ id, name, str, grade }) => ({
      id,
      text: t("sheet.loss", {
        name: str ? t("field.characteristics.str") : name,
        back: t(`loss.${oneOf(LOSS_GRADES, grade, "indefinite")}.back`),
      }),
    })),
    attacks: source.attacks.map((slot) => attackRow(t, source, slot)),
    defenses: source.defenses.map((row) => ({
      ...row,
      detail: defenseSummary(t, row.defense),
      active: row.defense.active,
    })),
    frameworks: source.frameworks.map((row) => ({
      ...row,
      detail: t("sheet.frameworkDetail", {
        kind: t(`framework.${oneOf(FRAMEWORK_KINDS, row.framework.kind, "multipower")}`),
        reserve: row.framework.reserve,
      }),
    })),
    ...characteristicFields(t, stored),
    traits: (["expectingFight", "defenseManeuver", "tierUnclear"] as const).map((key) =>
      make.hinted(make.checkbox(key, stored[key])),
    ),
    notes: stored.notes,
  };
}
