import { flag, list, number, record, schemaVersion } from "./fields";

/** The shape is `Card`, which `readCard` checks in depth. */
function attackCardSchema() {
  return {
    schemaVersion: schemaVersion(),
    record: record(),
    rulings: list(record()),
    receipts: list(record()),
    revision: number(0),
    undone: flag(),
  };
}

export class AttackCardData extends foundry.abstract.TypeDataModel<
  ReturnType<typeof attackCardSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema(): ReturnType<typeof attackCardSchema> {
    return attackCardSchema();
  }
}
