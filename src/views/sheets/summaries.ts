import { LEVEL_SCOPES } from "../../rules/character/levels";
import { MOVEMENT_MODES } from "../../rules/character/movement";
import { ROLLABLE } from "../../rules/checks/check";
import { DEFENSE_TYPES } from "../../rules/character/defenses";
import type {
  StoredDefense,
  StoredFramework,
  StoredLevels,
  StoredMovement,
  StoredSkill,
} from "../../rules/character/stored";
import { formatDice } from "../../rules/dice/dice";
import { isPhysical } from "../../rules/powers/kinds";
import { fullLevel } from "../../rules/powers/level";
import { FRAMEWORK_KINDS, type Power } from "../../rules/powers/power";
import type { Edition } from "../../rules/ruleset";
import { isOneOf, oneOf } from "../../rules/words";
import { distanceText, signed, type Translate } from "../text";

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

export function movementSummary(t: Translate, { mode, metres }: StoredMovement, edition: Edition): string {
  return `${t(`mode.${oneOf(MOVEMENT_MODES, mode, "other")}`)} ${distanceText(t, metres, edition)}`;
}

export function skillBasis(t: Translate, characteristic: string): string {
  return t(isOneOf(ROLLABLE, characteristic) ? `field.characteristics.${characteristic}` : "sheet.general");
}

export function skillSummary(t: Translate, { characteristic, bonus }: StoredSkill): string {
  return t("sheet.skillDetail", { basis: skillBasis(t, characteristic), bonus: signed(bonus) });
}

export function levelsSummary(t: Translate, { scope, count }: StoredLevels): string {
  return t("sheet.levelsDetail", { count, scope: isOneOf(LEVEL_SCOPES, scope) ? t(`scope.${scope}`) : scope });
}

export function frameworkSummary(t: Translate, { kind, reserve }: StoredFramework): string {
  return t("sheet.frameworkDetail", { kind: t(`framework.${oneOf(FRAMEWORK_KINDS, kind, "multipower")}`), reserve });
}
