import { type Limits, STORED_LIMITS } from "../../rules/core/limits";
import {
  DEFAULT_ATTACK,
  DEFAULT_DEFENSE,
  DEFAULT_FRAMEWORK,
  DEFAULT_LEVELS,
  DEFAULT_MANEUVER,
  DEFAULT_MOVEMENT,
  DEFAULT_SKILL,
  DEFAULT_TRAIT,
} from "../../rules/powers/defaults";
import { flag, number, schemaVersion, text } from "./fields";

const { SchemaField } = foundry.data.fields;
const { TypeDataModel } = foundry.abstract;

function itemSchema() {
  return { schemaVersion: schemaVersion(), notes: text() };
}

function powerSchema() {
  return {
    ...itemSchema(),
    focus: text(DEFAULT_ATTACK.focus),
    focusName: text(),
    framework: text(),
    slotClass: text(),
    fixed: flag(),
    points: number(0, STORED_LIMITS.activePoints),
    activation: number(0, STORED_LIMITS.activation),
    device: flag(),
    devicePush: number(DEFAULT_ATTACK.devicePush, STORED_LIMITS.points),
  };
}

function points() {
  return number(0, STORED_LIMITS.points);
}

function attackSchema() {
  return {
    ...powerSchema(),
    kind: text(DEFAULT_ATTACK.kind),
    dice: text(DEFAULT_ATTACK.dice),
    against: text(DEFAULT_ATTACK.against),
    ranged: flag(DEFAULT_ATTACK.ranged),
    addsStr: flag(),
    strMinimum: points(),
    weapon: flag(),
    martial: flag(),
    mental: flag(),
    ocv: number(0, STORED_LIMITS.ocv),
    armorPiercing: flag(),
    penetrating: flag(),
    nnd: flag(),
    beam: flag(),
    advantages: new SchemaField({
      damage: number(0, STORED_LIMITS.advantages),
      other: number(0, STORED_LIMITS.advantages),
    }),
    sfx: text(),
    sense: text(DEFAULT_ATTACK.sense),
    affects: text(),
    constant: flag(),
    area: new SchemaField({ shape: text(DEFAULT_ATTACK.area.shape), metres: points() }),
    autofire: number(0, STORED_LIMITS.shots),
    endFactor: number(DEFAULT_ATTACK.endFactor, STORED_LIMITS.endFactor),
    charges: points(),
  };
}

function upkeepSchema(active: boolean) {
  return { ...powerSchema(), active: flag(active), upkeep: points(), minimal: flag() };
}

function movementSchema() {
  const { active, mode, metres } = DEFAULT_MOVEMENT;
  return { ...upkeepSchema(active), mode: text(mode), metres: number(metres, STORED_LIMITS.points) };
}

function skillSchema() {
  return { ...itemSchema(), characteristic: text(DEFAULT_SKILL.characteristic), bonus: number(0, STORED_LIMITS.ocv) };
}

function levelsSchema() {
  return {
    ...itemSchema(),
    scope: text(DEFAULT_LEVELS.scope),
    count: number(DEFAULT_LEVELS.count, STORED_LIMITS.levels),
  };
}

function defenseSchema() {
  const byType = (limits: Limits) =>
    new SchemaField({ pd: number(0, limits), ed: number(0, limits), mental: number(0, limits) });
  return {
    ...upkeepSchema(DEFAULT_DEFENSE.active),
    pd: points(),
    ed: points(),
    mental: points(),
    power: points(),
    flash: points(),
    resistant: flag(DEFAULT_DEFENSE.resistant),
    hardened: flag(),
    negation: byType(STORED_LIMITS.negation),
    reduction: byType(STORED_LIMITS.reduction),
    knockback: points(),
    covers: text(),
    deflection: text(DEFAULT_DEFENSE.deflection),
    deflectionOcv: number(0, STORED_LIMITS.ocv),
    wall: new SchemaField({ metres: points(), opaque: text() }),
  };
}

function maneuverSchema() {
  const { effect, damage, falls } = DEFAULT_MANEUVER;
  return {
    ...itemSchema(),
    effect: text(effect),
    damage: text(damage),
    ocv: number(0, STORED_LIMITS.ocv),
    dcv: number(0, STORED_LIMITS.ocv),
    dcs: number(0, STORED_LIMITS.dcs),
    velocity: flag(),
    falls: text(falls),
    ranged: flag(),
  };
}

function traitSchema() {
  const factor = () => number(1, STORED_LIMITS.vulnerability);
  return {
    ...itemSchema(),
    category: text(DEFAULT_TRAIT.category),
    vulnerability: new SchemaField({ to: text(), stun: factor(), body: factor() }),
    extra: new SchemaField({ dcs: number(0, STORED_LIMITS.dcs), to: text() }),
    active: flag(DEFAULT_TRAIT.active),
  };
}

function frameworkSchema() {
  return {
    ...itemSchema(),
    kind: text(DEFAULT_FRAMEWORK.kind),
    reserve: number(DEFAULT_FRAMEWORK.reserve, STORED_LIMITS.points),
  };
}

export class AttackData extends TypeDataModel<ReturnType<typeof attackSchema>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof attackSchema> {
    return attackSchema();
  }
}

export class DefenseData extends TypeDataModel<ReturnType<typeof defenseSchema>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof defenseSchema> {
    return defenseSchema();
  }
}

export class FrameworkData extends TypeDataModel<ReturnType<typeof frameworkSchema>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof frameworkSchema> {
    return frameworkSchema();
  }
}

export class MovementData extends TypeDataModel<ReturnType<typeof movementSchema>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof movementSchema> {
    return movementSchema();
  }
}

export class SkillData extends TypeDataModel<ReturnType<typeof skillSchema>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof skillSchema> {
    return skillSchema();
  }
}

export class LevelsData extends TypeDataModel<ReturnType<typeof levelsSchema>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof levelsSchema> {
    return levelsSchema();
  }
}

export class ManeuverData extends TypeDataModel<ReturnType<typeof maneuverSchema>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof maneuverSchema> {
    return maneuverSchema();
  }
}

export class TraitData extends TypeDataModel<ReturnType<typeof traitSchema>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof traitSchema> {
    return traitSchema();
  }
}

export const ITEM_MODELS = {
  attack: AttackData,
  maneuver: ManeuverData,
  defense: DefenseData,
  movement: MovementData,
  skill: SkillData,
  levels: LevelsData,
  framework: FrameworkData,
  trait: TraitData,
};

/** The data of an item that can be switched on and off. */
export function switchablePowerOf({ system }: Item.Implementation): DefenseData | MovementData | null {
  return system instanceof DefenseData || system instanceof MovementData ? system : null;
}
