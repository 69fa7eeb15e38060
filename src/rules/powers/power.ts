import { isOneOf, oneOf } from "../core/one-of";
import type { Edition } from "../core/ruleset";
import { type Dice, isNothing, parseDice } from "../dice/dice";
import { costOf } from "../dice/points";
import { DEFENSE_TYPES, type DefenseType } from "./defenses";
import { ATTACK_KINDS, type AttackKind, firesBursts, isMental, isPhysical, KINDS } from "./kinds";
import type { StoredAttack } from "./stored";

export const AREA_SHAPES = ["none", "radius", "cone", "line", "explosion"] as const;
export const FOCI = ["none", "accessible", "inaccessible"] as const;
export const FRAMEWORK_KINDS = ["multipower", "elementalControl", "pool"] as const;
export const END_FACTORS = [0, 0.5, 1, 2, 3, 4, 5] as const;
export const DEVICE_PUSH_LIMITS = [0, 5, 10] as const;

/** An attack as the rules need it, in the hands of one character. */
export interface Power {
  kind: AttackKind;
  /** Its own dice, before STR. */
  own: Dice;
  /** The STR that adds to it. */
  str: number;
  against: DefenseType;
  ranged: boolean;
  weapon: boolean;
  /** Aimed with mental CVs. */
  mental: boolean;
  ocv: number;
  armorPiercing: boolean;
  penetrating: boolean;
  nnd: boolean;
  beam: boolean;
  area: boolean;
  shape: (typeof AREA_SHAPES)[number];
  /** Metres. */
  size: number;
  autofire: boolean;
  shots: number;
  activation: number;
  constant: boolean;
  /** What a Flash blinds. */
  sense: string;
  /** Active points that no dice account for. Below 0, they are those of the dice that a talent gave. */
  flatPoints: number;
  damageAdvantages: number;
  otherAdvantages: number;
  endFactor: number;
  /** A device's own limit on pushing. */
  pushLimit: number | null;
}

export type PowerProblem = "unknownKind" | "unreadableDice" | "noDice" | "noPips";

const ARMOR_PIERCING: Record<Edition, number> = { 5: 0.5, 6: 0.25 };
const PENETRATING = 0.5;
/** Aid costs 6 a die there, not 10. */
const AID_IN_EDITION_6 = 0.6;

/** Less than any edition charges for these dice: a slip, which would make each point of a Push worth dice. */
export function isUnderpriced({ points }: StoredAttack, kind: AttackKind, own: Dice): boolean {
  return kind !== "other" && points > 0 && points < costOf(own, KINDS[kind].price) / 4;
}

/** Reads a stored attack as a Power, or says why it cannot be used. `edition` is its owner's, which sets the prices. */
export function readPower(stored: StoredAttack, edition: Edition, ownerStr: number): Power | PowerProblem {
  const { kind } = stored;
  if (!isOneOf(ATTACK_KINDS, kind)) return "unknownKind";
  const own = parseDice(stored.dice);
  if (!own) return "unreadableDice";
  if (own.extra === "pip" && KINDS[kind].price.pip === null) return "noPips";
  const physical = isPhysical(kind);
  const addsStr = physical && stored.addsStr;
  if (isNothing(own) && !addsStr && kind !== "other") return "noDice";

  const armorPiercing = physical && stored.armorPiercing;
  const penetrating = physical && stored.penetrating;
  const damageAdvantages =
    stored.advantages.damage + (armorPiercing ? ARMOR_PIERCING[edition] : 0) + (penetrating ? PENETRATING : 0);
  const shots = firesBursts(kind) ? Math.max(1, stored.autofire) : 1;
  const base = costOf(own, KINDS[kind].price);
  const priced =
    (1 + damageAdvantages + stored.advantages.other) * (kind === "aid" && edition === 6 ? AID_IN_EDITION_6 : 1);
  const typed = stored.points > 0 && base > 0 && !isUnderpriced(stored, kind, own);
  const multiple = typed ? stored.points / base : priced;
  return {
    kind,
    own,
    str: addsStr ? Math.max(0, ownerStr) : 0,
    against: KINDS[kind].against ?? oneOf(DEFENSE_TYPES, stored.against, "pd"),
    ranged: stored.ranged,
    weapon: physical && stored.weapon,
    mental: isMental(kind) || stored.mental,
    ocv: stored.ocv,
    armorPiercing,
    penetrating,
    nnd: physical && stored.nnd,
    beam: stored.beam,
    area: stored.area.shape !== "none",
    shape: oneOf(AREA_SHAPES, stored.area.shape, "radius"),
    size: stored.area.metres,
    autofire: shots > 1,
    shots,
    activation: stored.activation,
    constant: stored.constant || kind === "telekinesis",
    sense: stored.sense,
    flatPoints: base > 0 ? 0 : stored.points,
    damageAdvantages,
    otherAdvantages: multiple - 1 - damageAdvantages,
    endFactor: stored.charges > 0 ? 0 : stored.endFactor,
    pushLimit: stored.device ? stored.devicePush : null,
  };
}

/** NND, AVAD and mental damage are STUN only. */
export function doesBody(power: Power): boolean {
  return isPhysical(power.kind) && !power.nnd && (power.against === "pd" || power.against === "ed");
}
