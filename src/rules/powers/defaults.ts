import { SCHEMA_VERSION } from "../core/migrations";
import type {
  StoredAttack,
  StoredDefense,
  StoredFramework,
  StoredLevels,
  StoredManeuver,
  StoredMovement,
  StoredOtherPower,
  StoredSkill,
  StoredTrait,
} from "./stored";

const ITEM = { schemaVersion: SCHEMA_VERSION, notes: "", cost: null, favourite: false };
const POWER = {
  ...ITEM,
  modifiers: [],
  extraPoints: 0,
  framework: "",
  list: "",
  slotClass: "",
  fixed: false,
  device: false,
  devicePush: 10,
  active: false,
  minimal: false,
};

export const DEFAULT_ATTACK: StoredAttack = {
  ...POWER,
  kind: "normal",
  dice: "8d6",
  against: "ed",
  ranged: true,
  addsStr: false,
  weapon: false,
  martial: false,
  mental: false,
  ocv: 0,
  sfx: "",
  sense: "sight",
  affects: "",
  values: {},
};

export const PUNCH: StoredAttack = { ...DEFAULT_ATTACK, dice: "0d6", against: "pd", ranged: false, addsStr: true };

export const DEFAULT_DEFENSE: StoredDefense = {
  ...POWER,
  active: true,
  kind: "armor",
  pd: 0,
  ed: 0,
  mental: 0,
  power: 0,
  flash: 0,
  sense: "sight",
  resistant: true,
  negation: { pd: 0, ed: 0, mental: 0 },
  reduction: { pd: 0, ed: 0, mental: 0 },
  knockback: 0,
  covers: "",
  deflection: "none",
  deflectionOcv: 0,
  wall: { metres: 0, opaque: "" },
};

export const DEFAULT_FRAMEWORK: StoredFramework = {
  ...ITEM,
  kind: "multipower",
  reserve: 60,
  modifiers: [],
  list: "",
  active: true,
};

export const DEFAULT_OTHER_POWER: StoredOtherPower = { ...POWER, kind: "characteristic", values: {} };

export const DEFAULT_MOVEMENT: StoredMovement = {
  ...POWER,
  mode: "flight",
  metres: 20,
};

export const DEFAULT_SKILL: StoredSkill = { ...ITEM, characteristic: "dex", bonus: 0 };

export const DEFAULT_LEVELS: StoredLevels = { ...ITEM, scope: "combat", covers: "", buys: "any", count: 1 };

export const DEFAULT_MANEUVER: StoredManeuver = {
  ...ITEM,
  effect: "strike",
  damage: "normal",
  sense: "sight",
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
  unluck: 0,
  roll: { kind: "", needs: 0, recovery: 0, dice: 0 },
  active: true,
};
