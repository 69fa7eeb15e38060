import { type EffectChange, type EffectReport, withEffects } from "../../rules/character/active-effects";
import { builtCharacteristics, characteristicLimits } from "../../rules/character/characteristics";
import {
  DEFAULT_CHARACTER as DEFAULT,
  type StoredCharacter,
  type StoredCharacteristics,
} from "../../rules/character/stored";
import { STORED_LIMITS } from "../../rules/core/limits";
import { POOLS, type Pools } from "../../rules/state/conditions";
import type { Published } from "../../world/published";
import { flag, html, list, number, optionalNumber, record, schemaVersion, text } from "./fields";

const { SchemaField } = foundry.data.fields;

function characteristics() {
  const primary = (key: keyof StoredCharacteristics) =>
    number(DEFAULT.characteristics[key] ?? 0, characteristicLimits(key));
  const figured = (key: keyof StoredCharacteristics) => optionalNumber(characteristicLimits(key));
  return new SchemaField({
    str: primary("str"),
    dex: primary("dex"),
    con: primary("con"),
    int: primary("int"),
    ego: primary("ego"),
    pre: primary("pre"),
    body: primary("body"),
    pd: figured("pd"),
    ed: figured("ed"),
    spd: figured("spd"),
    rec: figured("rec"),
    end: figured("end"),
    stun: figured("stun"),
    ocv: figured("ocv"),
    dcv: figured("dcv"),
    omcv: figured("omcv"),
    dmcv: figured("dmcv"),
  });
}

function characterSchema() {
  const pool = (initial: number) => new SchemaField({ value: number(initial, STORED_LIMITS.pool) });
  return {
    schemaVersion: schemaVersion(),
    edition: number(DEFAULT.edition),
    tier: text(DEFAULT.tier),
    tierUnclear: flag(),
    expectingFight: flag(),
    defenseManeuver: flag(),
    martialArtist: text(),
    running: number(DEFAULT.running, STORED_LIMITS.points),
    regeneration: number(0, STORED_LIMITS.points),
    perception: number(0, STORED_LIMITS.ocv),
    load: number(0, STORED_LIMITS.load),
    mass: number(DEFAULT.mass, STORED_LIMITS.load),
    extraDcs: number(0, STORED_LIMITS.dcs),
    inanimate: flag(),
    unstunnable: flag(),
    automaton: flag(),
    takesNoStun: flag(),
    characteristics: characteristics(),
    stun: pool(DEFAULT.stun.value),
    body: pool(DEFAULT.body.value),
    end: pool(DEFAULT.end.value),
    poolBonus: new SchemaField({ stun: number(0), body: number(0), end: number(0) }),
    notes: text(),
    richNotes: html(),
    points: new SchemaField({
      base: optionalNumber(STORED_LIMITS.budget),
      complicationLimit: optionalNumber(STORED_LIMITS.budget),
      other: number(0, STORED_LIMITS.cost),
    }),
    experience: list(
      new SchemaField({ id: text(), points: number(0, STORED_LIMITS.experience), reason: text(), date: text() }),
    ),
    losses: list(
      new SchemaField({
        id: text(),
        name: text(),
        grade: text(),
        item: text(),
        framework: text(),
        slotClass: text(),
        points: number(0),
        at: number(0),
        regained: number(0),
      }),
    ),
    spent: list(new SchemaField({ item: text(), count: number(0), since: text() })),
    conditionCauses: list(new SchemaField({ condition: text(), since: text(), causes: number(1) })),
    lastingEffects: list(record()),
    journal: record(),
    surplus: new SchemaField({ stun: number(0), body: number(0), end: number(0) }),
    // What has already been done to it: by cards, by each combat's clock, and by world time.
    ledger: list(record()),
    steps: list(new SchemaField({ combat: text(), step: number(0) })),
    owed: new SchemaField({ seconds: number(0), stun: number(0), body: number(0) }),
  };
}

/** The data model of a character's `system`. */
export class CharacterData extends foundry.abstract.TypeDataModel<
  ReturnType<typeof characterSchema>,
  Actor.Implementation
> {
  declare cvBonuses: StoredCharacter["cvBonuses"];
  declare effectReport: EffectReport;
  /** Never stored: its values now, with powers, Drains, Aids and Active Effects. */
  declare current: Published;

  static override defineSchema(): ReturnType<typeof characterSchema> {
    return characterSchema();
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.cvBonuses = undefined;
    this.effectReport = { limited: {}, computed: [] };
    // An effect's formula may read a maximum before the current ones are known.
    this.setMaxima(builtCharacteristics(this));
  }

  /** Follows Foundry's own applying of these changes, and puts right whatever they reached. */
  settleEffects(changes: readonly EffectChange[]): void {
    const reached = changes.map(({ key }) => key.split(".")).flatMap(([root, key]) => (root === "system" ? [key] : []));
    if (reached.length === 0) return;
    const { stored, report } = withEffects(this.toObject(), changes, (path) => foundry.utils.getProperty(this, path));
    const settled = Object.entries(stored).filter(([key]) =>
      [...reached, "characteristics", "cvBonuses"].includes(key),
    );
    Object.assign(this, Object.fromEntries(settled));
    this.effectReport = report;
  }

  publish(current: Published): void {
    this.current = current;
    this.setMaxima(current.characteristics);
  }

  /** A token bar needs `max` beside `value`. */
  private setMaxima(full: Pools): void {
    for (const pool of POOLS) Object.assign(this[pool], { max: full[pool] });
  }
}
