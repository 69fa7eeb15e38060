/** Fields that are missing or at odds with each other, in an item that can still be used. */
import { isOneOf } from "../core/one-of";
import type { Edition } from "../core/ruleset";
import { addUp } from "../core/total";
import { readCoverage } from "../damage/locations";
import { DEFENSE_TYPES, DEFLECTION_KINDS } from "../powers/defenses";
import { isPhysical } from "../powers/kinds";
import { fullLevel } from "../powers/level";
import { FALLS, MANEUVER_DAMAGE, MARTIAL_EFFECTS } from "../powers/maneuvers";
import { AREA_SHAPES, FOCI, FRAMEWORK_KINDS, isUnderpriced, readPower } from "../powers/power";
import { SLOT_CLASSES } from "../powers/slot-classes";
import type {
  StoredAttack,
  StoredDefense,
  StoredFramework,
  StoredLevels,
  StoredManeuver,
  StoredMovement,
  StoredPower,
  StoredTrait,
} from "../powers/stored";
import { SENSES } from "./checks";
import { LEVEL_SCOPES } from "./levels";
import { MOVEMENT_MODES } from "./movement";
import { metresPerPoint } from "./pushables";
import { TRAIT_CATEGORIES } from "./traits";

export const ITEM_WARNINGS = [
  "unknownWord",
  "overReserve",
  "hopelessActivation",
  "affectsNothing",
  "areaWithoutSize",
  "beamArea",
  "nndArmorPiercing",
  "nndPenetrating",
  "oneShot",
  "noBursts",
  "underpriced",
  "burstOverCharges",
  "unreadableCovers",
  "wallWithoutLength",
  "wallWithoutDefense",
  "protectsNothing",
  "goesNowhere",
  "noOwnDice",
  "vulnerableToNothing",
  "harmlessVulnerability",
  "noReserve",
] as const;

/** Something odd about an item, which its sheet points out. */
export interface ItemWarning {
  code: (typeof ITEM_WARNINGS)[number];
  /** The path of the field at fault, for a warning that any field may raise. */
  field?: string;
  values?: Record<string, string | number>;
}

function warnIf(holds: boolean, code: ItemWarning["code"], values?: ItemWarning["values"]): ItemWarning[] {
  return holds ? [{ code, values }] : [];
}

function unknown(field: string, word: string, known: readonly string[]): ItemWarning[] {
  return known.includes(word) ? [] : [{ code: "unknownWord", field, values: { word } }];
}

/** `figured` is the active points that its own fields come to. */
function powerWarnings(power: StoredPower, figured: number, framework: StoredFramework | null): ItemWarning[] {
  const points = power.points || figured;
  // An Elemental Control's slots are meant to be larger than it is.
  const reserve = framework && isOneOf(["multipower", "pool"], framework.kind) ? framework.reserve : Infinity;
  return [
    ...warnIf(points > reserve, "overReserve", { points, reserve }),
    ...warnIf(power.activation > 0 && power.activation < 3, "hopelessActivation"),
    ...unknown("focus", power.focus, FOCI),
    ...(framework ? unknown("slotClass", power.slotClass, ["", ...SLOT_CLASSES]) : []),
  ];
}

/** What stops an attack from being used at all is `readPower`'s to say. */
export function attackWarnings(
  attack: StoredAttack,
  edition: Edition,
  framework: StoredFramework | null,
): ItemWarning[] {
  const { kind, area, autofire, charges } = attack;
  // A nominal STR lets a bare punch be read, and is left out of its points again.
  const power = readPower(attack, edition, 1);
  const read = typeof power === "string" ? null : power;
  return [
    ...warnIf((kind === "drain" || kind === "aid") && attack.affects.trim() === "", "affectsNothing"),
    ...warnIf(area.shape !== "none" && area.metres <= 0, "areaWithoutSize"),
    ...warnIf(area.shape !== "none" && attack.beam, "beamArea"),
    ...warnIf(read !== null && read.nnd && read.armorPiercing, "nndArmorPiercing"),
    ...warnIf(read !== null && read.nnd && read.penetrating, "nndPenetrating"),
    ...warnIf(read !== null && isUnderpriced(attack, read.kind, read.own), "underpriced", { points: attack.points }),
    ...warnIf(autofire === 1, "oneShot"),
    ...warnIf(autofire > 1 && read?.autofire === false, "noBursts"),
    ...warnIf(charges > 0 && autofire > charges, "burstOverCharges", { shots: autofire, charges }),
    ...unknown("area.shape", area.shape, AREA_SHAPES),
    ...(kind === "flash" ? unknown("sense", attack.sense, SENSES) : []),
    ...(read && isPhysical(read.kind) ? unknown("against", attack.against, DEFENSE_TYPES) : []),
    ...powerWarnings(attack, read ? fullLevel({ ...read, str: 0 }, edition).activePoints : 0, framework),
  ];
}

export function defenseWarnings(defense: StoredDefense, framework: StoredFramework | null): ItemWarning[] {
  const { wall, covers, deflection } = defense;
  const points = addUp(DEFENSE_TYPES.map((type) => defense[type]));
  const others = addUp([...Object.values(defense.negation), ...Object.values(defense.reduction), defense.knockback]);
  return [
    ...warnIf(points + others + wall.metres === 0 && deflection === "none", "protectsNothing"),
    ...warnIf(readCoverage(covers) === null, "unreadableCovers", { covers }),
    ...warnIf(wall.opaque !== "" && wall.metres <= 0, "wallWithoutLength"),
    ...warnIf(wall.metres > 0 && points === 0, "wallWithoutDefense"),
    ...unknown("deflection", deflection, DEFLECTION_KINDS),
    ...unknown("wall.opaque", wall.opaque, ["", ...SENSES]),
    ...powerWarnings(defense, points, framework),
  ];
}

export function movementWarnings(movement: StoredMovement, framework: StoredFramework | null): ItemWarning[] {
  return [
    ...warnIf(movement.metres <= 0, "goesNowhere"),
    ...unknown("mode", movement.mode, MOVEMENT_MODES),
    ...powerWarnings(movement, Math.ceil(movement.metres / metresPerPoint(movement)), framework),
  ];
}

/** Whether its damage, velocity and fall mean anything. */
export function canHurt({ effect }: StoredManeuver): boolean {
  return !isOneOf(["disarm", "escape", "block", "dodge"], effect);
}

export function maneuverWarnings(maneuver: StoredManeuver): ItemWarning[] {
  const { effect, damage, dcs, falls } = maneuver;
  const harm = [
    ...warnIf((damage === "killing" || damage === "nnd") && dcs <= 0, "noOwnDice"),
    ...unknown("damage", damage, MANEUVER_DAMAGE),
    ...unknown("falls", falls, FALLS),
  ];
  return [...unknown("effect", effect, MARTIAL_EFFECTS), ...(canHurt(maneuver) ? harm : [])];
}

export function traitWarnings({ category, vulnerability: { to, stun, body } }: StoredTrait): ItemWarning[] {
  const named = to.trim() !== "";
  const multiplies = stun > 1 || body > 1;
  return [
    ...warnIf(multiplies && !named, "vulnerableToNothing"),
    ...warnIf(named && !multiplies, "harmlessVulnerability"),
    ...unknown("category", category, TRAIT_CATEGORIES),
  ];
}

export function frameworkWarnings({ kind, reserve }: StoredFramework): ItemWarning[] {
  return [...warnIf(reserve <= 0, "noReserve"), ...unknown("kind", kind, FRAMEWORK_KINDS)];
}

export function levelsWarnings({ scope }: StoredLevels): ItemWarning[] {
  return unknown("scope", scope, LEVEL_SCOPES);
}
