import { flag, list, record, schemaVersion, text } from "./fields";

/** `fight` is a `Fight`, which `readFight` checks in depth. */
function combatSchema() {
  const arrangement = new foundry.data.fields.SchemaField({
    id: text(),
    split: flag(),
    roleSwapped: flag(),
    keepsRolling: flag(),
  });
  return { schemaVersion: schemaVersion(), fight: record(), arrangements: list(arrangement) };
}

/** The data model of a Combat: the fight, and the GM's arrangements. */
export class CombatData extends foundry.abstract.TypeDataModel<ReturnType<typeof combatSchema>, Combat.Implementation> {
  static override defineSchema(): ReturnType<typeof combatSchema> {
    return combatSchema();
  }
}
