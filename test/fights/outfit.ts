/** Powers for the tests of the dialog, the card and the tracker. */
import type { Game } from "../driver";
import { named } from "../rules/modifiers";

type Modifiers = Record<string, object>;

/** An 8d6 energy blast with these modifiers, unless `system` says otherwise. */
export function giveAttack(game: Game, owner: string, name: string, modifiers: Modifiers = {}, system = {}): string {
  return game.give(owner, { name, type: "attack", system: { modifiers: named(modifiers), ...system } });
}

export function giveDefense(
  game: Game,
  owner: string,
  name: string,
  system: object,
  modifiers: Modifiers = {},
): string {
  return game.give(owner, { name, type: "defense", system: { modifiers: named(modifiers), ...system } });
}

export function givePower(game: Game, owner: string, name: string, system: object, modifiers: Modifiers = {}): string {
  return game.give(owner, { name, type: "power", system: { modifiers: named(modifiers), ...system } });
}
