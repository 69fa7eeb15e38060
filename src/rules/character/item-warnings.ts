/** Fields that are missing or at odds with each other, in an item that can still be used. */
import { isOneOf } from "../core/one-of";
import type { Edition } from "../core/ruleset";
import { addUp } from "../core/total";
import { readCoverage } from "../damage/locations";
import { DEFENSE_TYPES, DEFLECTIONS } from "../powers/defenses";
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

export const DOUBTS = [
  ...(["unknownWord", "overReserve", "hopelessActivation", "affectsNothing", "areaWithoutSize", "beamArea"] as const),
  ...([
    "nndArmorPiercing",
    "nndPenetrating",
    "oneShot",
    "noBursts",
    "underpriced",
    "burstOverCharges",
    "unreadableCovers",
  ] as const),
  ...(["wallWithoutLength", "wallWithoutDefense", "protectsNothing", "goesNowhere", "noOwnDice"] as const),
  ...(["vulnerableToNothing", "harmlessVulnerability", "noReserve"] as const),
] as const;

export interface Doubt {
  code: (typeof DOUBTS)[number];
  /** The path of the field at fault, for a doubt that any field may raise. */
  field?: string;
  values?: Record<string, string | number>;
}

function doubt(holds: boolean, code: Doubt["code"], values?: Doubt["values"]): Doubt[] {
  return holds ? [{ code, values }] : [];
}

function unknown(field: string, word: string, known: readonly string[]): Doubt[] {
  return known.includes(word) ? [] : [{ code: "unknownWord", field, values: { word } }];
}

/** `figured` is the active points that its own fields come to. */
function powerDoubts(power: StoredPower, figured: number, framework: StoredFramework | null): Doubt[] {
  const points = power.points || figured;
  // An Elemental Control's slots are meant to be larger than it is.
  const reserve = framework && isOneOf(["multipower", "pool"], framework.kind) ? framework.reserve : Infinity;
  return [
    ...doubt(points > reserve, "overReserve", { points, reserve }),
    ...doubt(power.activation > 0 && power.activation < 3, "hopelessActivation"),
    ...unknown("focus", power.focus, FOCI),
    ...(framework ? unknown("slotClass", power.slotClass, ["", ...SLOT_CLASSES]) : []),
  ];
}

/** What stops an attack from being used at all is `readPower`'s to say. */
export function attackDoubts(attack: StoredAttack, edition: Edition, framework: StoredFramework | null): Doubt[] {
  const { kind, area, autofire, charges } = attack;
  // A nominal STR lets a bare punch be read, and is left out of its points again.
  const power = readPower(attack, edition, 1);
  const read = typeof power === "string" ? null : power;
  return [
    ...doubt((kind === "drain" || kind === "aid") && attack.affects.trim() === "", "affectsNothing"),
    ...doubt(area.shape !== "none" && area.metres <= 0, "areaWithoutSize"),
    ...doubt(area.shape !== "none" && attack.beam, "beamArea"),
    ...doubt(read !== null && read.nnd && read.armorPiercing, "nndArmorPiercing"),
    ...doubt(read !== null && read.nnd && read.penetrating, "nndPenetrating"),
    ...doubt(read !== null && isUnderpriced(attack, read.kind, read.own), "underpriced", { points: attack.points }),
    ...doubt(autofire === 1, "oneShot"),
    ...doubt(autofire > 1 && read?.autofire === false, "noBursts"),
    ...doubt(charges > 0 && autofire > charges, "burstOverCharges", { shots: autofire, charges }),
    ...unknown("area.shape", area.shape, AREA_SHAPES),
    ...(kind === "flash" ? unknown("sense", attack.sense, SENSES) : []),
    ...(read && isPhysical(read.kind) ? unknown("against", attack.against, DEFENSE_TYPES) : []),
    ...powerDoubts(attack, read ? fullLevel({ ...read, str: 0 }, edition).activePoints : 0, framework),
  ];
}

export function defenseDoubts(defense: StoredDefense, framework: StoredFramework | null): Doubt[] {
  const { wall, covers, deflection } = defense;
  const points = addUp(DEFENSE_TYPES.map((type) => defense[type]));
  const others = addUp([...Object.values(defense.negation), ...Object.values(defense.reduction), defense.knockback]);
  return [
    ...doubt(points + others + wall.metres === 0 && deflection === "none", "protectsNothing"),
    ...doubt(readCoverage(covers) === null, "unreadableCovers", { covers }),
    ...doubt(wall.opaque !== "" && wall.metres <= 0, "wallWithoutLength"),
    ...doubt(wall.metres > 0 && points === 0, "wallWithoutDefense"),
    ...unknown("deflection", deflection, DEFLECTIONS),
    ...unknown("wall.opaque", wall.opaque, ["", ...SENSES]),
    ...powerDoubts(defense, points, framework),
  ];
}

export function movementDoubts(movement: StoredMovement, framework: StoredFramework | null): Doubt[] {
  return [
    ...doubt(movement.metres <= 0, "goesNowhere"),
    ...unknown("mode", movement.mode, MOVEMENT_MODES),
    ...powerDoubts(movement, Math.ceil(movement.metres / metresPerPoint(movement)), framework),
  ];
}

/** Whether its damage, velocity and fall mean anything. */
export function canHurt({ effect }: StoredManeuver): boolean {
  return !isOneOf(["disarm", "escape", "block", "dodge"], effect);
}

export function maneuverDoubts(maneuver: StoredManeuver): Doubt[] {
  const { effect, damage, dcs, falls } = maneuver;
  const harm = [
    ...doubt((damage === "killing" || damage === "nnd") && dcs <= 0, "noOwnDice"),
    ...unknown("damage", damage, MANEUVER_DAMAGE),
    ...unknown("falls", falls, FALLS),
  ];
  return [...unknown("effect", effect, MARTIAL_EFFECTS), ...(canHurt(maneuver) ? harm : [])];
}

export function traitDoubts({ category, vulnerability: { to, stun, body } }: StoredTrait): Doubt[] {
  const [named, multiplies] = [to.trim() !== "", stun > 1 || body > 1];
  return [
    ...doubt(multiplies && !named, "vulnerableToNothing"),
    ...doubt(named && !multiplies, "harmlessVulnerability"),
    ...unknown("category", category, TRAIT_CATEGORIES),
  ];
}

export function frameworkDoubts({ kind, reserve }: StoredFramework): Doubt[] {
  return [...doubt(reserve <= 0, "noReserve"), ...unknown("kind", kind, FRAMEWORK_KINDS)];
}

export function levelsDoubts({ scope }: StoredLevels): Doubt[] {
  return unknown("scope", scope, LEVEL_SCOPES);
}
