import type { Edition } from "../../core/ruleset";
import type { Fields, Values } from "../fields";
import type { Reader } from "../hero-designer";
import type { Power } from "../power";
import type { Usage } from "../usage";

/** What a modifier can be on. A characteristic is told from other powers because fewer modifiers suit it. */
export const POWER_CLASSES = ["attack", "defense", "movement", "power", "characteristic"] as const;
export type PowerClass = (typeof POWER_CLASSES)[number];

/** All the powers that are switched on and off. */
export const SWITCHED = ["defense", "movement", "power", "characteristic"] as const;

interface ValueContext {
  edition: Edition;
  /** Whether the power has another modifier, by its key. */
  has: (key: string) => boolean;
}

/** The power that a modifier is on. */
export interface PowerContext extends Pick<ValueContext, "has"> {
  powerClass: PowerClass;
  /** Its key in its registry. */
  kind: string;
}

interface AttackContext {
  edition: Edition;
  /** The attack with the modifiers before this one in the registry. */
  power: Power;
  /** Its active points without this modifier. */
  points: number;
  ownerStr: number;
}

/** An advantage or a limitation. One with neither `usage` nor `attack` is only priced, and is left to the GM. */
export interface ModifierDefinition<Of extends Fields = Fields> {
  key: string;
  /** Its own XMLID, and then any others that it may be read from. An attribute that is Yes counts as one. */
  heroDesigner: readonly string[];
  /** Without this, `levels` are its LEVELS and a choice is the one that its OPTIONID begins with. */
  fromHeroDesigner?: Reader<NoInfer<Values<Of>>>;
  /** On anything else it is left to the GM. */
  goesOn: readonly PowerClass[];
  /** Where it is left to the GM even so. */
  unless?(power: PowerContext, values: Values<Of>): boolean;
  fields: Of;
  /** Above 0 for an advantage, and below for a limitation. */
  value(values: Values<Of>, context: ValueContext): number;
  /** Whether it counts against the DCs that are added to an attack or spread from it. */
  affectsDamage?(values: Values<Of>): boolean;
  usage?(values: Values<Of>): Partial<Usage>;
  attack?(values: Values<Of>, context: AttackContext): Partial<Power>;
  /** Its price is all that it changes, so nothing is left to the GM. */
  priceOnly?: boolean;
  /** It holds what an older world typed, and is not offered for new powers. */
  legacy?: boolean;
}

export function defineModifier<Of extends Fields>(definition: ModifierDefinition<Of>): ModifierDefinition<Of> {
  return definition;
}

export function always(): boolean {
  return true;
}

/** Of the powers that are no defense, only Damage Resistance has points that an attack could pierce. */
export function stopsNothing({ powerClass, kind }: PowerContext): boolean {
  return powerClass === "power" && kind !== "damageResistance";
}
