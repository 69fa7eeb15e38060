import type { Edition } from "../../core/ruleset";
import type { Fields, Values } from "../fields";
import type { Grant, Stat } from "../grants";
import type { Reader } from "../hero-designer";

/** A power that is no attack, defense or movement. One with neither `whileOn` nor `places` is left to the GM. */
export interface PowerDefinition<Of extends Fields = Fields> {
  key: string;
  /** Its XMLIDs. */
  heroDesigner: readonly string[];
  /** Without this, `levels` are its LEVELS and a choice is the one that its OPTIONID begins with. */
  fromHeroDesigner?: Reader<NoInfer<Values<Of>>>;
  /** The name of one of the system's icons. */
  icon: string;
  fields: Of;
  baseCost(values: Values<Of>, edition: Edition): number;
  costsEnd?(edition: Edition): boolean;
  /** It stays on when its owner is Stunned or Knocked Out, unless a modifier says otherwise. */
  persistent?: boolean;
  /** A figure may Abort to it, and Drains and Aids count half against it. */
  defensive?: boolean;
  /** In edition 5 it feeds the figured characteristics. */
  isCharacteristic?: boolean;
  /** It has a status, with its key as the id. */
  showsOnToken?: boolean;
  /** The field that lists the attacks which it is for. */
  namesAttacks?: string;
  /** Its row on a sheet has a button for its roll. */
  rolls?: "luck" | "findWeakness";
  whileOn?(values: Values<Of>, edition: Edition): Grant[];
  /**
   * It is used and not kept on: it puts another actor on the map, which takes so many half Phases. An attack also ends
   * the Phase.
   */
  places?: { how: "swap" | "duplicate" | "summon"; halves: number; isAttack?: boolean };
}

export function definePower<Of extends Fields>(definition: PowerDefinition<Of>): PowerDefinition<Of> {
  return definition;
}

export function add(stat: Stat, value: number): Grant {
  return { kind: "add", stat, value };
}

export function multiply(stat: Stat, value: number): Grant {
  return { kind: "multiply", stat, value };
}
