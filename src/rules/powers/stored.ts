/**
 * What a world stores for each type of item. Items are the build, and no fight changes them. Vocabulary is typed as
 * `string` because a later release may add words.
 */

interface StoredItem {
  schemaVersion: number;
  notes: string;
}

/** What attacks, defenses and movement powers all store. */
export interface StoredPower extends StoredItem {
  /** none, accessible or inaccessible. */
  focus: string;
  /** Powers with the same name here are lost together. Blank stands for its framework's name, or else its own. */
  focusName: string;
  /** The id of a framework item on the same actor, or blank. */
  framework: string;
  /** rangedDamage, meleeDamage, movement, defense, mental or other; blank follows the kind of power. */
  slotClass: string;
  /** A fixed slot takes all its points from a Multipower's reserve, however gently it is used. */
  fixed: boolean;
  /** Its active points without STR, where they are not what its other fields come to; otherwise 0. */
  points: number;
  /** It works on this 3d6 roll or less; 0 if it always works. */
  activation: number;
}

export interface StoredDevice {
  /** An easily rebuilt device pushes to `devicePush` (0, 5 or 10) at most. */
  device: boolean;
  devicePush: number;
}

/** The `system` of an item of the type `attack`. */
export interface StoredAttack extends StoredPower, StoredDevice {
  /** One of ATTACK_KINDS. "other" only rolls its dice, pays its END and shows its notes. */
  kind: string;
  /** Its own dice, without STR: "10d6", "1½d6", "1d6+1", "2d6-1". A bare punch is "0d6", and Telekinesis has its STR's dice. */
  dice: string;
  /** pd or ed. For normal or killing damage, mental, power or flash makes it an AVAD. Other kinds ignore it. */
  against: string;
  ranged: boolean;
  addsStr: boolean;
  /** The STR that goes into wielding it. Only what is left over adds, 5 at a time. */
  strMinimum: number;
  /** A weapon's own dice cannot be pulled. */
  weapon: boolean;
  martial: boolean;
  /** Aimed with mental CVs though it is not a mental power. */
  mental: boolean;
  ocv: number;
  /** These two price themselves, so they are left out of `advantages`. */
  armorPiercing: boolean;
  penetrating: boolean;
  nnd: boolean;
  beam: boolean;
  /** Sums such as 0.5: those that affect damage, and the rest. */
  advantages: { damage: number; other: number };
  /** Special effects, such as "fire, magic", which a Vulnerability may name. */
  sfx: string;
  /** What a Flash blinds: sight, hearing, smell, touch or other. */
  sense: string;
  /** What a Drain or an Aid changes: a characteristic's key, "running", or the name of a power. */
  affects: string;
  /** It is kept up from Phase to Phase. Telekinesis always is. */
  constant: boolean;
  /** `shape` is none, radius, cone, line or explosion. `metres` is a radius, or a cone's or line's length. */
  area: { shape: string; metres: number };
  /** Shots; 0 without Autofire. */
  autofire: number;
  /** 1 is the usual cost, 0 none, 0.5 half, 2 double. */
  endFactor: number;
  /** 0 for a power that runs on END. */
  charges: number;
}

/** A power that is switched on, and may cost END each Phase. */
export interface StoredUpkeep extends StoredPower, StoredDevice {
  active: boolean;
  /** END a Phase while it is on. */
  upkeep: number;
  /** It may stay on through a Recovery, as hovering does. */
  minimal: boolean;
}

/** The `system` of an item of the type `defense`. */
export interface StoredDefense extends StoredUpkeep {
  pd: number;
  ed: number;
  mental: number;
  power: number;
  flash: number;
  resistant: boolean;
  hardened: boolean;
  /** Damage Negation, in DCs. */
  negation: { pd: number; ed: number; mental: number };
  /** Damage Reduction: 0, 25, 50 or 75 percent. */
  reduction: { pd: number; ed: number; mental: number };
  /** Knockback Resistance, in metres. */
  knockback: number;
  /** The hit locations that it covers, as "9-13" or "head, chest"; blank for all. They replace `activation`. */
  covers: string;
  /** none, deflect or reflect, and what is added to OCV for it. */
  deflection: string;
  deflectionOcv: number;
  /** With a length it is a Force Wall, which protects whoever is behind it. `opaque` is a sense, or blank. */
  wall: { metres: number; opaque: string };
}

/** A martial maneuver. The standard ones are not stored. */
export interface StoredManeuver extends StoredItem {
  /** strike, grab, disarm, throw, escape, moveBy, moveThrough, block or dodge. */
  effect: string;
  /** normal, killing or nnd. */
  damage: string;
  ocv: number;
  dcv: number;
  /** Added to STR, at 5 STR each in a contest. Killing and NND maneuvers have these as their own dice: 2 is ½d6 killing or 1d6 NND. */
  dcs: number;
  /** It adds a die for every 10 m of velocity: the target's for a throw, and otherwise the attacker's. */
  velocity: boolean;
  /** Who ends up prone: none, target or both. */
  falls: string;
  /** It is made with a ranged attack, and not with the hands. */
  ranged: boolean;
}

/** Whatever is only text: a complication, a perk, a talent, a sense. It may carry a Vulnerability or extra damage. */
export interface StoredTrait extends StoredItem {
  /** complication, perk, talent, power, equipment or other. */
  category: string;
  /** Attacks with the special effect `to` have their STUN and BODY multiplied by 1, 1.5 or 2. */
  vulnerability: { to: string; stun: number; body: number };
  /** While it is `active`, these DCs add at no END to the attacks named in `to`, or to every weapon if that is blank. */
  extra: { dcs: number; to: string };
  active: boolean;
}

/** The `system` of an item of the type `framework`. */
export interface StoredFramework extends StoredItem {
  /** multipower, elementalControl or pool. */
  kind: string;
  reserve: number;
}

/** The `system` of an item of the type `movement`. */
export interface StoredMovement extends StoredUpkeep {
  /** flight, leaping, swimming, swinging, teleport or other. */
  mode: string;
  metres: number;
}

/** The `system` of an item of the type `skill`. */
export interface StoredSkill extends StoredItem {
  /** str, dex, con, int, ego or pre; anything else makes it a general skill. */
  characteristic: string;
  bonus: number;
}

/** The `system` of an item of the type `levels`. */
export interface StoredLevels extends StoredItem {
  /** Combat levels: combat, melee or ranged. Skill levels: skills, perception, dex, int or pre. */
  scope: string;
  count: number;
}

/** By item type. */
export interface StoredItems {
  attack: StoredAttack;
  maneuver: StoredManeuver;
  defense: StoredDefense;
  movement: StoredMovement;
  skill: StoredSkill;
  levels: StoredLevels;
  framework: StoredFramework;
  trait: StoredTrait;
}

export const ITEM_TYPES = [
  "attack",
  "maneuver",
  "defense",
  "movement",
  "skill",
  "levels",
  "framework",
  "trait",
] as const;
