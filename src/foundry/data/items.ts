import { DEFAULT_ATTACK, DEFAULT_DEFENSE, DEFAULT_FRAMEWORK } from "../../rules/character/defaults";
import { type Limits, STORED_LIMITS } from "../../rules/limits";
import { flag, number, schemaVersion, text } from "./fields";

const { SchemaField } = foundry.data.fields;
const { TypeDataModel } = foundry.abstract;

function itemSchema() {
  return { schemaVersion: schemaVersion(), notes: text() };
}

function powerSchema() {
  return { ...itemSchema(), focus: text(DEFAULT_ATTACK.focus), framework: text(), slotClass: text() };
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
    weapon: flag(),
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
    area: new SchemaField({ shape: text(DEFAULT_ATTACK.area.shape), metres: points() }),
    autofire: number(0, STORED_LIMITS.shots),
    endFactor: number(DEFAULT_ATTACK.endFactor, STORED_LIMITS.endFactor),
    charges: points(),
    device: flag(),
    devicePush: number(DEFAULT_ATTACK.devicePush, STORED_LIMITS.points),
  };
}

function defenseSchema() {
  const byType = (limits: Limits) =>
    new SchemaField({ pd: number(0, limits), ed: number(0, limits), mental: number(0, limits) });
  return {
    ...powerSchema(),
    active: flag(DEFAULT_DEFENSE.active),
    pd: points(),
    ed: points(),
    mental: points(),
    power: points(),
    flash: points(),
    resistant: flag(DEFAULT_DEFENSE.resistant),
    hardened: flag(),
    negation: byType(STORED_LIMITS.negation),
    reduction: byType(STORED_LIMITS.reduction),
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
