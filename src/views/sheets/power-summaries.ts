/** What a power of each type comes to, in a line. */
import { COMBAT_VALUES, FIGURED, PRIMARIES } from "../../rules/character/characteristics";
import { isOneOf } from "../../rules/core/one-of";
import type { Edition } from "../../rules/core/ruleset";
import { type AttackKind, KINDS } from "../../rules/powers/attack-kinds";
import type { Build } from "../../rules/powers/build";
import { paysByTheMetre } from "../../rules/character/power-states";
import { DEFENSE_TYPES } from "../../rules/powers/defenses";
import { readValues, scaledValues } from "../../rules/powers/fields";
import { hasField, isPhysical } from "../../rules/powers/kinds";
import { MOVEMENT_MODES } from "../../rules/powers/movement-modes";
import { FRAMEWORK_KINDS, type Power } from "../../rules/powers/power";
import { POWER_KINDS } from "../../rules/powers/power-kinds";
import type { PowerDefinition } from "../../rules/powers/power-kinds/define";
import { groupsOf, SENSE_GROUPS } from "../../rules/powers/sense-groups";
import type {
  StoredAttack,
  StoredDefense,
  StoredFramework,
  StoredMovement,
  StoredOtherPower,
} from "../../rules/powers/stored";
import { when } from "../fields";
import { modifierLabel } from "../modifiers";
import { sensesText } from "../notices";
import { type Entry, type NameOf, shortText } from "../power-fields";
import { distanceText, type Translate } from "../text";

/** A row says these in other ways: by its area's true size, by "Melee", and by its charges or END. */
const SHOWN_ELSEWHERE = ["areaOfEffect", "noRange", "charges", "reducedEnd", "increasedEnd", "costsEnd"];

/** The modifiers of its own that change how a power is played. */
export function modifierTraits(t: Translate, { modifiers }: Build, nameOf: NameOf, edition: Edition): string[] {
  return modifiers
    .filter(
      ({ from, leftToGm, definition }) => from === "" && !leftToGm && !definition?.priceOnly && !definition?.legacy,
    )
    .filter(({ key }) => !SHOWN_ELSEWHERE.includes(key))
    .map((modifier) => modifierLabel(t, modifier, nameOf, edition));
}

function traitText(trait: string): string {
  return isOneOf([...PRIMARIES, ...FIGURED, ...COMBAT_VALUES], trait) ? trait.toUpperCase() : trait;
}

/** "Drain STR", "Flash to Hearing". */
function kindText(t: Translate, { kind, sense, values, affects: trait = "" }: Power): string {
  const name = t(`kind.${kind}`);
  if (hasField(kind, "sense")) return t("sheet.kindTo", { name, what: sensesText(t, groupsOf(sense, values)) });
  if (trait === "") return name;
  return t("sheet.kindOf", { name, what: traitText(trait) });
}

export function attackEntry(kind: AttackKind): Entry {
  return { path: `attackKind.${kind}`, name: `kind.${kind}`, fields: KINDS[kind].values ?? {} };
}

/** "Entangle, +3 PD". Sense groups are in its name already. */
function kindWithValues(t: Translate, power: Power): string {
  const text = kindText(t, power);
  if (!power.values || hasField(power.kind, "sense")) return text;
  const values = { ...power.values, to: traitText(String(power.values.to ?? "")) };
  return shortText(t, attackEntry(power.kind), values, undefined, text);
}

export function attackTraits(t: Translate, power: Power, stored: StoredAttack, edition: Edition): string[] {
  const { kind, nnd, against, ranged, damageShield, area, shape, size } = power;
  return [
    kindWithValues(t, power),
    ...when(isPhysical(kind) && !nnd && against === stored.against, t(`field.${against}`)),
    ...when(!ranged && !damageShield, t("sheet.melee")),
    ...(area ? [`${t(`modifier.areaOfEffect.fields.shape.options.${shape}`)} ${distanceText(t, size, edition)}`] : []),
  ];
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

/** `defense` has been through `readDefense`, so it has only the fields of its kind. */
export function defenseTraits(t: Translate, defense: StoredDefense, edition: Edition): string[] {
  const { wall, knockback, deflection } = defense;
  const covers = defense.covers.trim();
  const sense = isOneOf(SENSE_GROUPS, defense.sense) ? ` (${t(`sense.${defense.sense}`)})` : "";
  const points = DEFENSE_TYPES.filter((type) => defense[type] > 0).map(
    (type) => `${String(defense[type])} ${t(`field.${type}`)}${type === "flash" ? sense : ""}`,
  );
  const sized = (key: string, metres: number): string[] =>
    when(metres > 0, `${t(`group.${key}`)} ${distanceText(t, metres, edition)}`);
  const traits = [
    ...points,
    ...when(defense.resistant && points.length > 0, t("field.resistant")),
    ...softening(t, defense, "negation"),
    ...softening(t, defense, "reduction"),
    ...sized("knockback", knockback),
    ...(deflection === "deflect" || deflection === "reflect" ? [t(`deflects.${deflection}`)] : []),
    ...sized("wall", wall.metres),
    ...when(wall.metres > 0 && wall.opaque !== "", t("sheet.opaque")),
    ...when(covers !== "", t("sheet.covers", { covers })),
  ];
  return traits.length > 0 ? traits : [t("sheet.noProtection")];
}

export function modeName(t: Translate, mode: string): string {
  return t(`movementMode.${MOVEMENT_MODES[mode] ? mode : "other"}.name`);
}

export function movementSummary(t: Translate, { mode, metres }: StoredMovement, edition: Edition): string {
  return `${modeName(t, mode)} ${distanceText(t, metres, edition)}`;
}

export function powerEntry({ key, fields }: PowerDefinition): Entry {
  return { path: `powerKind.${key}`, fields };
}

/** "Growth 3", at this share of its points. */
export function otherPowerSummary(
  t: Translate,
  stored: StoredOtherPower,
  nameOf?: NameOf,
  edition?: Edition,
  share = 1,
): string {
  const kind = POWER_KINDS[stored.kind];
  if (!kind) return t("powerKind.other.name");
  return shortText(
    t,
    { ...powerEntry(kind), edition },
    scaledValues(kind.fields, readValues(kind.fields, stored.values), share),
    nameOf,
  );
}

export function frameworkSummary(t: Translate, { kind, reserve }: StoredFramework): string {
  const name = isOneOf(FRAMEWORK_KINDS, kind) ? t(`frameworkKind.${kind}.name`) : kind;
  return kind === "list" ? name : t("sheet.frameworkDetail", { kind: name, reserve });
}

/** "4 END a Phase", "4 END to start", or "4 END" for a power that is used. */
export function endText(t: Translate, { switched, usage, powerClass }: Build, end: number): string {
  if (!switched) return t("count.end", { count: end });
  if (paysByTheMetre({ powerClass, usage })) return t("movement.endByTheMetre", { end });
  return t(usage.costsEnd === "toActivate" ? "sheet.endToStart" : "sheet.upkeep", { end });
}
