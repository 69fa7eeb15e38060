/** Puts a maneuver together with whatever it is made with. */
import { isOneOf, oneOf } from "../core/one-of";
import { formatDice } from "../dice/dice";
import { characteristicDice, diceFor, POINTS_PER_DC } from "../dice/points";
import { PUNCH } from "../powers/defaults";
import { ATTACK_KINDS, isPhysical, KINDS } from "../powers/kinds";
import {
  FALLS,
  isBlow,
  isMoveByOrThrough,
  type Maneuver,
  MARTIAL_EFFECTS,
  STANDARD,
  STANDARD_KEYS,
  STRIKE,
} from "../powers/maneuvers";
import type { StoredAttack, StoredManeuver } from "../powers/stored";
import { type Character, type Owned, characteristicsOf } from "./character";

type AttackItem = Owned<StoredAttack>;

/** A maneuver together with the attack that it is made with. */
export interface ManeuverUse {
  maneuver: Maneuver;
  /** Its id is blank for bare hands. */
  attack: AttackItem;
}

/** Block and Dodge are declared on the tracker. */
export function isDefensive({ effect }: StoredManeuver): boolean {
  return effect === "block" || effect === "dodge";
}

function bare(changes: Partial<StoredAttack> = {}): AttackItem {
  return { id: "", name: "", img: "", system: { ...PUNCH, ...changes } };
}

function martialUse({ stored }: Character, system: StoredManeuver, attack: AttackItem | undefined): ManeuverUse {
  const { ocv, dcv, velocity } = system;
  const dcs = system.dcs + stored.extraDcs;
  const effect = oneOf(MARTIAL_EFFECTS, system.effect, "strike");
  const falls = oneOf(FALLS, system.falls, "none");
  const maneuver = { effect, martial: true, ocv, dcv, dcs, velocity, falls };
  if (attack || (system.damage !== "killing" && system.damage !== "nnd")) return { maneuver, attack: attack ?? bare() };

  // Its DCs are its own dice, which cost no END.
  const own =
    system.damage === "killing"
      ? { kind: "killing", dice: formatDice(diceFor(dcs * POINTS_PER_DC, KINDS.killing.price)) }
      : {
          nnd: true,
          addsStr: false,
          advantages: { damage: 1, other: 0 },
          dice: formatDice(diceFor(dcs * POINTS_PER_DC, KINDS.mentalBlast.price)),
        };
  return {
    maneuver: { ...maneuver, dcs: effect === "grab" ? stored.extraDcs : 0 },
    attack: bare({ ...own, endFactor: 0 }),
  };
}

/** `item` and `using` are a maneuver and an attack, in either order; `using` may be blank. Null if `item` is gone. */
export function maneuverUseOf(character: Character, item: string, using = ""): ManeuverUse | null {
  const ids = partnersOf(character, item).includes(using) ? [item, using] : [item];
  const attack = character.items.attack.find(({ id }) => ids.includes(id));
  const martial = character.items.maneuver.find(({ id, system }) => ids.includes(id) && !isDefensive(system));
  const standard = STANDARD_KEYS.find((key) => ids.includes(key));
  if (martial) return martialUse(character, martial.system, attack);
  if (standard === "presence") {
    const dice = formatDice(characteristicDice(Math.max(3, characteristicsOf(character.stored).pre)));
    return { maneuver: STRIKE, attack: bare({ kind: "presence", dice, ranged: true, addsStr: false, endFactor: 0 }) };
  }
  if (standard) return { maneuver: STANDARD[standard], attack: attack ?? bare({ ranged: standard === "hurl" }) };
  return attack ? { maneuver: { ...STRIKE, martial: attack.system.martial }, attack } : null;
}

interface ManeuverOption {
  id: string;
  maneuver: Maneuver;
  ranged: boolean;
  /** An NND maneuver is the hand's own work. */
  bareOnly: boolean;
}

function optionsOf(character: Character): ManeuverOption[] {
  const martial = character.items.maneuver.filter(({ system }) => !isDefensive(system));
  return [
    ...martial.map(({ id, system }) => ({
      id,
      maneuver: martialUse(character, system, undefined).maneuver,
      ranged: system.ranged,
      bareOnly: system.damage === "nnd",
    })),
    ...STANDARD_KEYS.map((id) => ({ id, maneuver: STANDARD[id], ranged: false, bareOnly: id === "presence" })),
  ];
}

function goesWith({ maneuver, ranged, bareOnly }: ManeuverOption, { system }: AttackItem): boolean {
  if (bareOnly || !isOneOf(ATTACK_KINDS, system.kind) || system.area.shape !== "none") return false;
  if (system.kind === "telekinesis") return !maneuver.martial && !isMoveByOrThrough(maneuver);
  if (ranged) return system.ranged;
  return !system.ranged && isPhysical(system.kind) && isBlow(maneuver) && maneuver.effect !== "hurl";
}

/** The attacks that a maneuver can be made with, or the maneuvers that an attack can be used in. */
export function partnersOf(character: Character, item: string): string[] {
  const options = optionsOf(character);
  const attack = character.items.attack.find(({ id }) => id === item);
  if (attack) return options.filter((option) => option.id !== "strike" && goesWith(option, attack)).map(({ id }) => id);
  const option = options.find(({ id }) => id === item);
  return option ? character.items.attack.filter((each) => goesWith(option, each)).map(({ id }) => id) : [];
}

/** What goes with a maneuver unless its user says otherwise: the Telekinesis that has the grip, or a ranged attack. */
export function usualPartner(character: Character, item: string, remoteGrip: boolean): string {
  const partners = character.items.attack.filter(({ id }) => partnersOf(character, item).includes(id));
  const ranged = character.items.maneuver.some(({ id, system }) => id === item && system.ranged);
  return partners.find(({ system }) => ranged || (remoteGrip && system.kind === "telekinesis"))?.id ?? "";
}

/** The Block or Dodge that a figure makes: its best martial one, if it has any. */
export function bestDefensive({ items }: Character, effect: "block" | "dodge"): Owned<StoredManeuver> | undefined {
  const worth = ({ system }: Owned<StoredManeuver>): number => system.dcv + (effect === "block" ? system.ocv : 0);
  return items.maneuver.filter(({ system }) => system.effect === effect).sort((a, b) => worth(b) - worth(a))[0];
}
