import { type PhaseRecord, readPhaseRecord } from "../../rules/clock/phase-uses";
import { flag, list, record, schemaVersion, text } from "./fields";

/** The records are a `Fight`, a `LastStep` and a `PhaseRecord`, each checked in depth when it is read. */
function combatSchema() {
  const arrangement = new foundry.data.fields.SchemaField({
    id: text(),
    split: flag(),
    roleSwapped: flag(),
    keepsRolling: flag(),
  });
  return {
    schemaVersion: schemaVersion(),
    fight: record(),
    lastStep: record(),
    phases: record(),
    arrangements: list(arrangement),
  };
}

/** The data model of a Combat: the fight, what has been used of its Phases, and the GM's arrangements. */
export class CombatData extends foundry.abstract.TypeDataModel<ReturnType<typeof combatSchema>, Combat.Implementation> {
  /** Every figure's DCV depends on it, so it is checked once for each change. */
  declare phaseRecord: PhaseRecord;

  static override defineSchema(): ReturnType<typeof combatSchema> {
    return combatSchema();
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.phaseRecord = readPhaseRecord(this.phases);
  }
}
