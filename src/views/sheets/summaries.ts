import { DEFENSE_TYPES } from "../../rules/character/defenses";
import type { StoredDefense } from "../../rules/character/stored";
import { formatDice } from "../../rules/dice/dice";
import { isPhysical } from "../../rules/powers/kinds";
import { fullLevel } from "../../rules/powers/level";
import type { Power } from "../../rules/powers/power";
import type { Edition } from "../../rules/ruleset";
import type { Translate } from "../text";

export interface PowerSummary {
  dice: string;
  traits: string;
  activePoints: number;
  end: number;
}

export function powerSummary(t: Translate, power: Power, edition: Edition): PowerSummary {
  const { dice, activePoints, end } = fullLevel(power, edition);
  const defense = power.nnd ? t("field.nnd") : t(`field.${power.against}`);
  const traits = [
    t(`kind.${power.kind}`),
    ...(isPhysical(power.kind) ? [defense] : []),
    ...(power.ranged ? [] : [t("sheet.melee")]),
    ...(["armorPiercing", "penetrating", "beam"] as const).filter((key) => power[key]).map((key) => t(`field.${key}`)),
    ...(power.autofire ? [t("sheet.autofire")] : []),
    ...(power.area ? [t("sheet.area")] : []),
  ];
  return { dice: formatDice(dice), traits: traits.join(" · "), activePoints, end };
}

export function defenseSummary(t: Translate, defense: StoredDefense): string {
  const points = DEFENSE_TYPES.filter((type) => defense[type] > 0).map(
    (type) => `${String(defense[type])} ${t(`field.${type}`)}`,
  );
  const has = (amounts: Record<string, number>): boolean => Object.values(amounts).some((amount) => amount > 0);
  return [
    ...points,
    ...(defense.resistant && points.length > 0 ? [t("field.resistant")] : []),
    ...(defense.hardened ? [t("field.hardened")] : []),
    ...(has(defense.negation) ? [t("sheet.negation")] : []),
    ...(has(defense.reduction) ? [t("sheet.reduction")] : []),
  ].join(" · ");
}
