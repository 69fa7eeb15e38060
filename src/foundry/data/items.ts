import { type Limits, STORED_LIMITS } from "../../rules/core/limits";
import {
  DEFAULT_ATTACK,
  DEFAULT_DEFENSE,
  DEFAULT_FRAMEWORK,
  DEFAULT_LEVELS,
  DEFAULT_MANEUVER,
  DEFAULT_MOVEMENT,
  DEFAULT_OTHER_POWER,
  DEFAULT_SKILL,
  DEFAULT_TRAIT,
} from "../../rules/powers/defaults";
import { flag, list, number, optionalNumber, record, schemaVersion, text } from "./fields";

const { SchemaField } = foundry.data.fields;
const { TypeDataModel } = foundry.abstract;

function itemSchema() {
  return { schemaVersion: schemaVersion(), notes: text(), cost: optionalNumber(STORED_LIMITS.cost), favourite: flag() };
}

function powerSchema(active: boolean) {
  return {
    ...itemSchema(),
    modifiers: list(record()),
    extraPoints: number(0, STORED_LIMITS.extraPoints),
    framework: text(),
    list: text(),
    slotClass: text(),
    fixed: flag(),
    device: flag(),
    devicePush: number(DEFAULT_ATTACK.devicePush, STORED_LIMITS.points),
    active: flag(active),
    minimal: flag(),
  };
}

function points() {
  return number(0, STORED_LIMITS.points);
}

function attackSchema() {
  return {
    ...powerSchema(false),
    kind: text(DEFAULT_ATTACK.kind),
    dice: text(DEFAULT_ATTACK.dice),
    against: text(DEFAULT_ATTACK.against),
    ranged: flag(DEFAULT_ATTACK.ranged),
    addsStr: flag(),
    weapon: flag(),
    martial: flag(),
    mental: flag(),
    ocv: number(0, STORED_LIMITS.ocv),
    sfx: text(),
    sense: text(DEFAULT_ATTACK.sense),
    affects: text(),
    values: record(),
  };
}

function otherPowerSchema() {
  return { ...powerSchema(false), kind: text(DEFAULT_OTHER_POWER.kind), values: record() };
}

function movementSchema() {
  const { active, mode, metres } = DEFAULT_MOVEMENT;
  return { ...powerSchema(active), mode: text(mode), metres: number(metres, STORED_LIMITS.points) };
}

function skillSchema() {
  return { ...itemSchema(), characteristic: text(DEFAULT_SKILL.characteristic), bonus: number(0, STORED_LIMITS.ocv) };
}

function levelsSchema() {
  return {
    ...itemSchema(),
    scope: text(DEFAULT_LEVELS.scope),
    covers: text(),
    buys: text(DEFAULT_LEVELS.buys),
    count: number(DEFAULT_LEVELS.count, STORED_LIMITS.levels),
  };
}

function defenseSchema() {
  const byType = (limits: Limits) =>
    new SchemaField({ pd: number(0, limits), ed: number(0, limits), mental: number(0, limits) });
  return {
    ...powerSchema(DEFAULT_DEFENSE.active),
    kind: text(DEFAULT_DEFENSE.kind),
    pd: points(),
    ed: points(),
    mental: points(),
    power: points(),
    flash: points(),
    sense: text(DEFAULT_DEFENSE.sense),
    resistant: flag(DEFAULT_DEFENSE.resistant),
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
    sense: text(DEFAULT_MANEUVER.sense),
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
    unluck: number(0, STORED_LIMITS.dcs),
    roll: new SchemaField({
      kind: text(),
      needs: number(0, STORED_LIMITS.roll),
      recovery: number(0, STORED_LIMITS.roll),
      dice: number(0, STORED_LIMITS.dcs),
    }),
    active: flag(DEFAULT_TRAIT.active),
  };
}

function frameworkSchema() {
  return {
    ...itemSchema(),
    kind: text(DEFAULT_FRAMEWORK.kind),
    reserve: number(DEFAULT_FRAMEWORK.reserve, STORED_LIMITS.points),
    modifiers: list(record()),
    list: text(),
    active: flag(DEFAULT_FRAMEWORK.active),
  };
}

export class AttackData extends TypeDataModel<ReturnType<typeof attackSchema>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof attackSchema> {
    return attackSchema();
  }
}

class DefenseData extends TypeDataModel<ReturnType<typeof defenseSchema>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof defenseSchema> {
    return defenseSchema();
  }
}

export class FrameworkData extends TypeDataModel<ReturnType<typeof frameworkSchema>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof frameworkSchema> {
    return frameworkSchema();
  }
}

class MovementData extends TypeDataModel<ReturnType<typeof movementSchema>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof movementSchema> {
    return movementSchema();
  }
}

class OtherPowerData extends TypeDataModel<ReturnType<typeof otherPowerSchema>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof otherPowerSchema> {
    return otherPowerSchema();
  }
}

class SkillData extends TypeDataModel<ReturnType<typeof skillSchema>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof skillSchema> {
    return skillSchema();
  }
}

class LevelsData extends TypeDataModel<ReturnType<typeof levelsSchema>, Item.Implementation> {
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
  power: OtherPowerData,
  skill: SkillData,
  levels: LevelsData,
  framework: FrameworkData,
  trait: TraitData,
};
