import { schemaVersion } from "./fields";

function combatSchema() {
  return { schemaVersion: schemaVersion() };
}

export class CombatData extends foundry.abstract.TypeDataModel<ReturnType<typeof combatSchema>, Combat.Implementation> {
  static override defineSchema(): ReturnType<typeof combatSchema> {
    return combatSchema();
  }
}
