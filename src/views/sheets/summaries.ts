import { COMBAT_VALUES, FIGURED, PRIMARIES } from "../../rules/character/characteristics";
import { ROLLABLE } from "../../rules/character/characteristics";
import { SENSES } from "../../rules/character/checks";
import { canHurt } from "../../rules/character/item-warnings";
import { LEVEL_SCOPES } from "../../rules/character/levels";
import { MOVEMENT_MODES } from "../../rules/powers/movement-modes";
import { TRAIT_CATEGORIES } from "../../rules/character/traits";
import { isOneOf, oneOf } from "../../rules/core/one-of";
import type { Edition } from "../../rules/core/ruleset";
import { formatDice } from "../../rules/dice/dice";
import { diceFor, POINTS_PER_DC } from "../../rules/dice/points";
import { DEFENSE_TYPES } from "../../rules/powers/defenses";
import { isPhysical } from "../../rules/powers/kinds";
import { KINDS } from "../../rules/powers/attack-kinds";
import { fullLevel } from "../../rules/powers/level";
import { MARTIAL_EFFECTS } from "../../rules/powers/maneuvers";
import { AREA_SHAPES, FRAMEWORK_KINDS, type Power } from "../../rules/powers/power";
import type {
  StoredAttack,
  StoredDefense,
  StoredFramework,
  StoredLevels,
  StoredManeuver,
  StoredMovement,
  StoredPower,
  StoredSkill,
  StoredTrait,
} from "../../rules/powers/stored";
import { when } from "../fields";
import { distanceText, signed, type Translate } from "../text";

export interface PowerSummary {
  dice: string;
  traits: string;
  activePoints: number;
  end: number;
}

function activationText(t: Translate, { activation }: StoredPower): string[] {
  return when(activation > 0, t("sheet.activation", { activation }));
}

/** "Drain STR", "Flash Hearing". */
function kindText(t: Translate, { kind }: Power, stored?: StoredAttack): string {
  const name = t(`kind.${kind}`);
  if (kind === "flash" && isOneOf(SENSES, stored?.sense))
    return t("sheet.kindOf", { name, what: t(`sense.${stored.sense}`) });
  const affects = stored?.affects.trim();
  if (!affects || (kind !== "drain" && kind !== "aid")) return name;
  const short = isOneOf([...PRIMARIES, ...FIGURED, ...COMBAT_VALUES], affects);
  return t("sheet.kindOf", { name, what: short ? affects.toUpperCase() : affects });
}

function areaText(t: Translate, edition: Edition, area?: StoredAttack["area"]): string {
  if (!area || area.metres <= 0 || !isOneOf(AREA_SHAPES, area.shape)) return t("sheet.area");
  return `${t(`shape.${area.shape}`)} ${distanceText(t, area.metres, edition)}`;
}

/** With `stored`, the traits also say what it affects, the size of its area and when it works. */
export function powerSummary(t: Translate, power: Power, edition: Edition, stored?: StoredAttack): PowerSummary {
  const { dice, activePoints, end } = fullLevel(power, edition);
  const defense = power.nnd ? t("field.nnd") : t(`field.${power.against}`);
  const traits = [
    kindText(t, power, stored),
    ...when(isPhysical(power.kind), defense),
    ...when(!power.ranged, t("sheet.melee")),
    ...(["armorPiercing", "penetrating", "beam"] as const).filter((key) => power[key]).map((key) => t(`field.${key}`)),
    ...when(power.autofire, t("sheet.autofire")),
    ...when(power.area, areaText(t, edition, stored?.area)),
    ...(stored ? [...when(stored.constant, t("field.constant")), ...activationText(t, stored)] : []),
  ];
  return { dice: formatDice(dice), traits: traits.join(" · "), activePoints, end };
}

export function hasAny(amounts: Record<string, number>): boolean {
  return Object.values(amounts).some((amount) => amount > 0);
}

/** "Damage Reduction 50% PD". */
function softening(t: Translate, defense: StoredDefense, key: "negation" | "reduction"): string[] {
  const amounts = (["pd", "ed", "mental"] as const)
    .filter((type) => defense[key][type] > 0)
    .map((type) => t(`sheet.${key}`, { amount: defense[key][type], type: t(`field.${type}`) }));
  return when(amounts.length > 0, `${t(`group.${key}`)} ${amounts.join(", ")}`);
}

/** Edition 6 shows distances as they are stored. */
export function defenseSummary(t: Translate, defense: StoredDefense, edition: Edition = 6): string {
  const { wall, knockback, deflection } = defense;
  const covers = defense.covers.trim();
  const points = DEFENSE_TYPES.filter((type) => defense[type] > 0).map(
    (type) => `${String(defense[type])} ${t(`field.${type}`)}`,
  );
  const sized = (key: string, metres: number): string[] =>
    when(metres > 0, `${t(`group.${key}`)} ${distanceText(t, metres, edition)}`);
  const parts = [
    ...points,
    ...when(defense.resistant && points.length > 0, t("field.resistant")),
    ...when(defense.hardened, t("field.hardened")),
    ...softening(t, defense, "negation"),
    ...softening(t, defense, "reduction"),
    ...sized("knockback", knockback),
    ...(deflection === "deflect" || deflection === "reflect" ? [t(`deflects.${deflection}`)] : []),
    ...sized("wall", wall.metres),
    ...when(wall.metres > 0 && wall.opaque !== "", t("sheet.opaque")),
    ...(covers ? [t("sheet.covers", { covers })] : activationText(t, defense)),
  ];
  return parts.length > 0 ? parts.join(" · ") : t("sheet.noProtection");
}

/** What its DCs come to: dice of its own, dice on top of STR, or STR for a contest. */
function maneuverStrength(t: Translate, maneuver: StoredManeuver): string[] {
  const { effect, damage, dcs } = maneuver;
  if (dcs <= 0 || effect === "block" || effect === "dodge") return [];
  const points = dcs * POINTS_PER_DC;
  if (canHurt(maneuver) && (damage === "killing" || damage === "nnd")) {
    // An NND's dice cost what a Mental Blast's do.
    const { price } = KINDS[damage === "nnd" ? "mentalBlast" : "killing"];
    return [t(`martial.dice.${damage}`, { dice: formatDice(diceFor(points, price)) })];
  }
  return [canHurt(maneuver) && effect !== "grab" ? t("martial.dice.normal", { dcs }) : t("martial.str", { points })];
}

export function maneuverSummary(t: Translate, maneuver: StoredManeuver): string {
  const { effect, falls } = maneuver;
  const hurts = canHurt(maneuver);
  return [
    isOneOf(MARTIAL_EFFECTS, effect) ? t(`martial.effect.${effect}`) : effect,
    ...when(effect !== "dodge", t("martial.ocv", { ocv: signed(maneuver.ocv) })),
    t("martial.dcv", { dcv: signed(maneuver.dcv) }),
    ...maneuverStrength(t, maneuver),
    ...when(hurts && maneuver.velocity, t("field.velocity")),
    ...(hurts && (falls === "target" || falls === "both") ? [t(`martial.falls.${falls}`)] : []),
    ...when(maneuver.ranged, t("field.ranged")),
  ].join(" · ");
}

export function traitSummary(t: Translate, { category, vulnerability, extra }: StoredTrait): string {
  const to = vulnerability.to.trim();
  const multiples = (["stun", "body"] as const)
    .filter((pool) => vulnerability[pool] > 1)
    .map((pool) => `${t(`field.${pool}.value`)} ${t("sheet.times", { factor: vulnerability[pool] })}`);
  return [
    t(`category.${oneOf(TRAIT_CATEGORIES, category, "other")}`),
    ...when(to !== "" && multiples.length > 0, t("sheet.vulnerable", { multiples: multiples.join(", "), to })),
    ...when(extra.dcs > 0, t("sheet.bonus", { dcs: extra.dcs, to: extra.to.trim() || t("sheet.anyWeapon") })),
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
