/** What an item's sheet needs to know besides the item. */
import type { Character } from "../../../rules/character/character";
import { ownedPowers } from "../../../rules/character/owned-powers";
import { type Edition, readEdition } from "../../../rules/core/ruleset";
import type { Parent } from "../../../rules/powers/build";
import type { NameOf } from "../../power-fields";

export interface Choice {
  id: string;
  name: string;
}

export interface ItemContext {
  /** The item's own. */
  id: string;
  name: string;
  worldEdition: Edition;
  /** An item with no owner has no STR, and takes the world's edition. */
  owner: Character | null;
  /** The characters that this user may choose from, by UUID. */
  actors: Choice[];
}

/** The edition that sets its prices. */
export function pricingEdition({ owner, worldEdition }: ItemContext): Edition {
  return owner ? readEdition(owner.stored.edition) : worldEdition;
}

export function frameworksOf({ owner }: ItemContext): Parent[] {
  return owner?.items.framework ?? [];
}

/** What a field can name: one of its owner's other powers, or an actor. */
export function choicesOf({ id, owner, actors }: ItemContext, type: "item" | "actor"): Choice[] {
  if (type === "actor") return actors;
  return owner ? ownedPowers(owner.items).filter((power) => power.id !== id) : [];
}

export function namesIn(context: ItemContext): NameOf {
  return (type, id) => choicesOf(context, type).find((choice) => choice.id === id)?.name;
}
