/** The data models of chat messages. `MessageSystems` in `world/documents.ts` says what their fields hold. */
import { flag, list, number, record, schemaVersion, text } from "./fields";

const { TypeDataModel } = foundry.abstract;

function attackCardSchema() {
  return {
    schemaVersion: schemaVersion(),
    input: record(),
    result: record(),
    receipts: list(record()),
    revision: number(0),
    undone: flag(),
    amending: flag(),
  };
}

function checkSchema() {
  return { schemaVersion: schemaVersion(), check: record(), tier: text(), phaseUses: list(record()), undone: flag() };
}

function reportSchema() {
  return { schemaVersion: schemaVersion(), report: record(), combat: text(), step: number(0) };
}

function freeRollSchema() {
  return { schemaVersion: schemaVersion(), roll: record() };
}

function frontPageSchema() {
  return { schemaVersion: schemaVersion(), page: record(), combat: text(), offer: flag() };
}

function itemCardSchema() {
  return { schemaVersion: schemaVersion(), item: record(), withheldBy: text() };
}

function requestSchema() {
  return { schemaVersion: schemaVersion(), request: record() };
}

function traitRollsSchema() {
  return { schemaVersion: schemaVersion(), rolls: record() };
}

function awardSchema() {
  return { schemaVersion: schemaVersion(), award: record(), undone: flag() };
}

class AttackCardData extends TypeDataModel<ReturnType<typeof attackCardSchema>, ChatMessage.Implementation> {
  static override defineSchema(): ReturnType<typeof attackCardSchema> {
    return attackCardSchema();
  }
}

class CheckData extends TypeDataModel<ReturnType<typeof checkSchema>, ChatMessage.Implementation> {
  static override defineSchema(): ReturnType<typeof checkSchema> {
    return checkSchema();
  }
}

export class ReportData extends TypeDataModel<ReturnType<typeof reportSchema>, ChatMessage.Implementation> {
  static override defineSchema(): ReturnType<typeof reportSchema> {
    return reportSchema();
  }
}

class FreeRollData extends TypeDataModel<ReturnType<typeof freeRollSchema>, ChatMessage.Implementation> {
  static override defineSchema(): ReturnType<typeof freeRollSchema> {
    return freeRollSchema();
  }
}

class FrontPageData extends TypeDataModel<ReturnType<typeof frontPageSchema>, ChatMessage.Implementation> {
  static override defineSchema(): ReturnType<typeof frontPageSchema> {
    return frontPageSchema();
  }
}

class ItemCardData extends TypeDataModel<ReturnType<typeof itemCardSchema>, ChatMessage.Implementation> {
  static override defineSchema(): ReturnType<typeof itemCardSchema> {
    return itemCardSchema();
  }
}

class RequestData extends TypeDataModel<ReturnType<typeof requestSchema>, ChatMessage.Implementation> {
  static override defineSchema(): ReturnType<typeof requestSchema> {
    return requestSchema();
  }
}

class TraitRollsData extends TypeDataModel<ReturnType<typeof traitRollsSchema>, ChatMessage.Implementation> {
  static override defineSchema(): ReturnType<typeof traitRollsSchema> {
    return traitRollsSchema();
  }
}

class AwardData extends TypeDataModel<ReturnType<typeof awardSchema>, ChatMessage.Implementation> {
  static override defineSchema(): ReturnType<typeof awardSchema> {
    return awardSchema();
  }
}

export const MESSAGE_MODELS = {
  attack: AttackCardData,
  check: CheckData,
  report: ReportData,
  free: FreeRollData,
  frontPage: FrontPageData,
  request: RequestData,
  traitRolls: TraitRollsData,
  award: AwardData,
  item: ItemCardData,
};
