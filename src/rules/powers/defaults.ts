import { SCHEMA_VERSION } from "../core/migrations";
import type {
  StoredAttack,
  StoredDefense,
  StoredFramework,
  StoredLevels,
  StoredManeuver,
  StoredMovement,
  StoredSkill,
  StoredTrait,
} from "./stored";

const ITEM = { schemaVersion: SCHEMA_VERSION, notes: "" };
const POWER = {
  ...ITEM,
  focus: "none",
  focusName: "",
  framework: "",
  slotClass: "",
  fixed: false,
  points: 0,
  activation: 0,
  device: false,
  devicePush: 10,
};

export const DEFAULT_ATTACK: StoredAttack = {
  ...POWER,
  kind: "normal",
  dice: "8d6",
  against: "ed",
  ranged: true,
  addsStr: false,
  strMinimum: 0,
  weapon: false,
  martial: false,
  mental: false,
  ocv: 0,
  armorPiercing: false,
  penetrating: false,
  nnd: false,
  beam: false,
  advantages: { damage: 0, other: 0 },
  sfx: "",
  sense: "sight",
  affects: "",
  constant: false,
  area: { shape: "none", metres: 0 },
  autofire: 0,
  endFactor: 1,
  charges: 0,
};

export const PUNCH: StoredAttack = { ...DEFAULT_ATTACK, dice: "0d6", against: "pd", ranged: false, addsStr: true };

export const DEFAULT_DEFENSE: StoredDefense = {
  ...POWER,
  active: true,
  upkeep: 0,
  minimal: false,
  pd: 0,
  ed: 0,
  mental: 0,
  power: 0,
  flash: 0,
  resistant: true,
  hardened: false,
  negation: { pd: 0, ed: 0, mental: 0 },
  reduction: { pd: 0, ed: 0, mental: 0 },
  knockback: 0,
  covers: "",
  deflection: "none",
  deflectionOcv: 0,
  wall: { metres: 0, opaque: "" },
};

export const DEFAULT_FRAMEWORK: StoredFramework = { ...ITEM, kind: "multipower", reserve: 60 };

export const DEFAULT_MOVEMENT: StoredMovement = {
  ...POWER,
  active: false,
  upkeep: 0,
  minimal: false,
  mode: "flight",
  metres: 20,
};

export const DEFAULT_SKILL: StoredSkill = { ...ITEM, characteristic: "dex", bonus: 0 };

export const DEFAULT_LEVELS: StoredLevels = { ...ITEM, scope: "combat", count: 1 };

export const DEFAULT_MANEUVER: StoredManeuver = {
  ...ITEM,
  effect: "strike",
  damage: "normal",
  ocv: 0,
  dcv: 0,
  dcs: 0,
  velocity: false,
  falls: "none",
  ranged: false,
};

export const DEFAULT_TRAIT: StoredTrait = {
  ...ITEM,
  category: "other",
  vulnerability: { to: "", stun: 1, body: 1 },
  extra: { dcs: 0, to: "" },
  active: true,
};
