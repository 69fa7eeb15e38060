/**
 * What a world stores for a character and its items. Items are the build; whatever a fight changes is on the actor, so
 * that one write changes all of it or none. Vocabulary is typed as `string` because a later release may add words.
 */

export const SCHEMA_VERSION = 1;

export interface StoredCharacteristics {
  str: number;
  dex: number;
  con: number;
  int: number;
  ego: number;
  pre: number;
  body: number;
  /** From here on, null means figured (edition 5) or the starting value (edition 6). */
  pd: number | null;
  ed: number | null;
  spd: number | null;
  rec: number | null;
  end: number | null;
  stun: number | null;
  /** Edition 5 always figures the four CVs. */
  ocv: number | null;
  dcv: number | null;
  omcv: number | null;
  dmcv: number | null;
}

export interface StoredCharacter {
  schemaVersion: number;
  /** The edition it was built in: 5 or 6. */
  edition: number;
  /** incompetent, normal, mook, agent or super. */
  tier: string;
  tierUnclear: boolean;
  expectingFight: boolean;
  defenseManeuver: boolean;
  /** yes, no, or blank for whoever has a martial maneuver. */
  martialArtist: string;
  /** Metres. */
  running: number;
  /** BODY a Turn. */
  regeneration: number;
  /** Added to PER rolls. */
  perception: number;
  /** Kilograms carried. */
  load: number;
  characteristics: StoredCharacteristics;
  /** Current values; the maxima come from the characteristics. */
  stun: { value: number };
  body: { value: number };
  end: { value: number };
  notes: string;
}

interface StoredItem {
  schemaVersion: number;
  notes: string;
}

export interface StoredPower extends StoredItem {
  /** none, accessible or inaccessible. */
  focus: string;
  /** The id of a framework item on the same actor, or blank. */
  framework: string;
  /** rangedDamage, meleeDamage, movement, defense, mental or other; blank follows the kind of power. */
  slotClass: string;
}

export interface StoredAttack extends StoredPower {
  /** normal, killing, mentalBlast, mindControl, flash, drain or entangle. */
  kind: string;
  /** Its own dice, without STR: "10d6", "1½d6", "1d6+1", "2d6-1". A bare punch is "0d6". */
  dice: string;
  /** pd or ed. For normal or killing damage, mental, power or flash makes it an AVAD. Other kinds ignore it. */
  against: string;
  ranged: boolean;
  addsStr: boolean;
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
  /** `shape` is none, radius, cone, line or explosion. */
  area: { shape: string; metres: number };
  /** Shots; 0 without Autofire. */
  autofire: number;
  /** 1 is the usual cost, 0 none, 0.5 half, 2 double. */
  endFactor: number;
  /** 0 for a power that runs on END. */
  charges: number;
  /** An easily rebuilt device pushes to `devicePush` (0, 5 or 10) at most. */
  device: boolean;
  devicePush: number;
}

export interface StoredUpkeep extends StoredPower {
  active: boolean;
  /** END a Phase while it is on. */
  upkeep: number;
  /** It may stay on through a Recovery, as hovering does. */
  minimal: boolean;
}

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
}

export interface StoredFramework extends StoredItem {
  /** multipower, elementalControl or pool. */
  kind: string;
  reserve: number;
}

export interface StoredMovement extends StoredUpkeep {
  /** flight, leaping, swimming, swinging, teleport or other. */
  mode: string;
  metres: number;
}

export interface StoredSkill extends StoredItem {
  /** str, dex, con, int, ego or pre; anything else makes it a general skill. */
  characteristic: string;
  bonus: number;
}

export interface StoredLevels extends StoredItem {
  /** Combat levels: combat, melee or ranged. Skill levels: skills, perception, dex, int or pre. */
  scope: string;
  count: number;
}

/** By item type. */
export interface StoredItems {
  attack: StoredAttack;
  defense: StoredDefense;
  movement: StoredMovement;
  skill: StoredSkill;
  levels: StoredLevels;
  framework: StoredFramework;
}

export const ITEM_TYPES = ["attack", "defense", "movement", "skill", "levels", "framework"] as const;
