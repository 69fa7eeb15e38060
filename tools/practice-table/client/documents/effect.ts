import { type Data, list, record, text } from "../../shared/data";
import { i18n } from "../core/i18n";
import { isV14 } from "../core/session";
import { violation } from "../core/strict";
import {
  ArrayField,
  BooleanField,
  type Fields,
  NumberField,
  ObjectField,
  SchemaField,
  StringField,
} from "../data/fields";
import { Document } from "./document";
import { type Change, MODES, PRIORITIES } from "./effect-changes";
import { statuses } from "./registry";
import type { Document as AnyDocument } from "./shapes";

const words = (initial = ""): StringField => new StringField({ required: true, initial });
const link = (): StringField => new StringField({ nullable: true, initial: null });

function changes(): ArrayField {
  const kind: Fields = isV14()
    ? { type: words("add"), phase: words("initial") }
    : { mode: new NumberField({ required: true, integer: true, initial: MODES.indexOf("add") }) };
  const priority = new NumberField({ required: true, nullable: true });
  return new ArrayField(new SchemaField({ key: words(), value: words(), ...kind, priority }));
}

function schema(): Fields {
  return {
    _id: link(),
    _stats: new ObjectField(),
    flags: new ObjectField(),
    type: words("base"),
    name: new StringField({ required: true, blank: false }),
    img: link(),
    description: words(),
    disabled: new BooleanField(),
    transfer: new BooleanField({ initial: true }),
    duration: new ObjectField(),
    origin: link(),
    statuses: new ArrayField(new StringField()),
    sort: new NumberField({ required: true, initial: 0 }),
    ...(isV14()
      ? { system: new SchemaField({ changes: changes() }) }
      : { system: new ObjectField(), changes: changes() }),
  };
}

/** v14 reads an effect that was written for v13. */
function migrated(data: Data): Data {
  if (!isV14() || !data.changes || record(data.system).changes) return data;
  const moved = list(data.changes).map((change) => ({ type: MODES[Number(change.mode)], ...change }));
  return { ...data, system: { changes: moved } };
}

export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect" as const;
  static override defineSchema = schema;
  declare img: string | null;
  declare disabled: boolean;
  declare transfer: boolean;
  declare duration: Data;
  declare statuses: Set<string>;

  /** An effect that is not stored yet. */
  static async fromStatusEffect(id: string): Promise<ActiveEffect> {
    const status = statuses.effects.find((candidate) => candidate.id === id);
    if (!status) throw violation(`"${id}" is not in CONFIG.statusEffects.`);
    const data = { name: i18n.localize(status.name), img: status.img, statuses: [id] };
    return Promise.resolve(new this({ ...data, ...(status._id && { _id: status._id }) }));
  }

  protected override $build(data: Data): Data {
    return super.$build(migrated(data));
  }

  protected override $show(values: Data): void {
    super.$show({ ...values, statuses: new Set(values.statuses as string[]) });
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    this._displayScrollingStatus(true);
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    this._displayScrollingStatus(false);
  }

  /** Foundry floats an effect's name over its actor's tokens as it comes and goes. The table draws nothing for it. */
  _displayScrollingStatus(_enabled: boolean): void {}

  /** The table runs no duration down, but v14 suppresses an effect that is marked as expired. */
  get isSuppressed(): boolean {
    return isV14() && this.duration.expired === true;
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  /** The document that it changes. */
  get target(): AnyDocument | null {
    return this.parent?.documentName === "Item" && this.transfer ? this.parent.parent : this.parent;
  }

  /** Its changes, in one shape for both generations. */
  get $changes(): Change[] {
    return list((isV14() ? record(this._source.system) : this._source).changes).map((change) => {
      const type = isV14() ? text(change.type) : (MODES[Number(change.mode)] ?? "custom");
      return {
        key: text(change.key),
        value: text(change.value),
        type,
        phase: text(change.phase) || "initial",
        priority: Number(change.priority ?? PRIORITIES[type] ?? 0),
      };
    });
  }
}
