/** A character as the target of one attack. */
import { type AdjustmentTarget, characteristicTrait } from "../character/adjustments";
import {
  type Character,
  conditionsOf,
  expectsFight,
  hasStance,
  type Owned,
  tierOf,
  characteristicsOf,
} from "../character/character";
import { checkNeeds } from "../character/checks";
import { dcvPartsOf } from "../character/dcv";
import { defenseOf, layerOf, partialArmor, workingDefenses } from "../character/defenses";
import { fociOf, focusTrouble } from "../character/foci";
import { levelsInOcv } from "../character/levels";
import { blockOcv } from "../character/ocv";
import { currentStr } from "../character/strength";
import { vulnerabilityTo } from "../character/traits";
import { wholeInches } from "../core/distance";
import { addUp } from "../core/total";
import { type Defense, layered, NO_DEFENSE } from "../powers/defenses";
import { doesBody, type Power } from "../powers/power";
import type { StoredAttack, StoredDefense } from "../powers/stored";
import { unconsciousness } from "../state/conditions";
import { lastingEffectsOf } from "../state/lasting-effects";
import { RUNNING } from "../state/push-loss";
import type { Course } from "./knockback";
import { DEFAULT_DEFENDER, type Defender, type TokenRef } from "./situation";

export const FURTHER_DEFLECTION = -2;

/** How a target stands to the attacker on the map. */
export interface TargetPosition extends TokenRef {
  metres: number;
  girth: number;
  course: Course | null;
  walledOff?: boolean;
  /** The Force Walls between the two. */
  walls: Owned<StoredDefense>[];
}

/** The attack that a defender is worked out for, and whose it is. */
export interface IncomingAttack {
  power: Power;
  stored: StoredAttack;
  token: string;
  isPC: boolean;
}

/** A characteristic by its abbreviation, Running, or a power by its name or kind. */
function traitNamed(character: Character, affects: string): AdjustmentTarget | null {
  const { stored, items, ruleset } = character;
  const wanted = affects.trim().toLowerCase();
  const characteristic = characteristicTrait(wanted, stored.edition, ruleset.edition);
  if (characteristic || wanted === "") return characteristic;
  if (wanted === RUNNING) return { trait: RUNNING, label: "", cost: 1, defensive: false };
  const powers = [...items.attack, ...items.defense, ...items.movement];
  const item =
    powers.find(({ name }) => name.toLowerCase() === wanted) ??
    items.movement.find(({ system }) => system.mode === wanted) ??
    powers.find(({ name }) => name.toLowerCase().includes(wanted));
  return item
    ? { trait: item.id, label: item.name, cost: 1, defensive: items.defense.some(({ id }) => id === item.id) }
    : null;
}

function traitOf(character: Character, { power, stored }: IncomingAttack): Defender["trait"] {
  const trait = power.kind === "drain" || power.kind === "aid" ? traitNamed(character, stored.affects) : null;
  const aids = lastingEffectsOf(character.lastingEffects, "adjusted").filter(
    (effect) => effect.trait === trait?.trait && effect.points > 0,
  );
  return trait && { ...trait, aided: addUp(aids.map(({ points }) => points)) };
}

/** An opaque wall is as good against a Flash as it is against energy. */
function shelter({ system }: Owned<StoredDefense>, power: Power): Defense {
  const opaque = power.kind === "flash" && system.wall.opaque === power.sense;
  const wall = { ...system, resistant: true, flash: system.flash + (opaque ? system.ed : 0) };
  return doesBody(power) || power.against !== "pd" ? layerOf(power.against, wall) : NO_DEFENSE;
}

function deflectionOf(character: Character): Defender["deflection"] {
  const items = workingDefenses(character)
    .map(({ system }) => system)
    .filter(({ deflection }) => deflection === "deflect" || deflection === "reflect");
  if (items.length === 0) return null;
  const tries = lastingEffectsOf(character.lastingEffects, "deflecting").length;
  const bonus = Math.max(...items.map(({ deflectionOcv }) => deflectionOcv)) + levelsInOcv(character, "ranged");
  return {
    ocv: characteristicsOf(character.stored).ocv + bonus + tries * FURTHER_DEFLECTION,
    reflects: items.some(({ deflection }) => deflection === "reflect"),
  };
}

function breakfallOf(character: Character): number {
  const skill = character.items.skill.find(({ name }) => /breakfall/i.test(name));
  return (skill && checkNeeds(character, skill.id, "instant")?.value) ?? DEFAULT_DEFENDER.breakfall;
}

/** The character as the target of this attack. */
export function asDefender(
  character: Character,
  incoming: IncomingAttack,
  { walls, ...position }: TargetPosition,
): Defender {
  const { stored, items, lastingEffects } = character;
  const { power } = incoming;
  const { con, ego, pre, body: fullBody } = characteristicsOf(stored);
  const tier = tierOf(stored);
  const tierKnown = !stored.tierUnclear || !incoming.isPC;
  const harmless = tierKnown && (tier === "normal" || tier === "incompetent");
  const yields =
    harmless ||
    stored.inanimate ||
    (character.isPC && incoming.isPC) ||
    unconsciousness(conditionsOf(character)) !== undefined;
  const taken = lastingEffectsOf(lastingEffects, "focusTaken");
  const own = fociOf(character).flatMap(({ name, accessible }) => (accessible ? [name] : []));
  const sheltering = walls.filter((wall) => shelter(wall, power).total > 0);
  const wallDefense = sheltering.map((wall) => shelter(wall, power)).reduce(layered, NO_DEFENSE);
  return {
    ...dcvPartsOf(character, power.mental, incoming.token),
    ...position,
    tier,
    tierKnown,
    con,
    ego,
    pre,
    fullBody,
    stun: stored.stun.value,
    body: stored.body.value,
    blockOcv: blockOcv(character),
    rollsWithPunch: hasStance(character, "rollWithPunch"),
    deflection: deflectionOf(character),
    defense: layered(defenseOf(character, power.against, true), wallDefense),
    physical: defenseOf(character, "pd", true),
    pd: defenseOf(character, "pd").total,
    armor: partialArmor(character, power.against),
    wall: sheltering[0]?.name ?? null,
    wallDefense,
    vulnerability: vulnerabilityTo(
      items.trait.map(({ system }) => system),
      incoming.stored.sfx,
    ),
    defenseManeuver: stored.defenseManeuver,
    expectingFight: expectsFight(character),
    str: currentStr(character),
    kg: stored.mass,
    inanimate: stored.inanimate,
    unstunnable: stored.unstunnable,
    willing: yields && lastingEffectsOf(lastingEffects, "held").every(({ other }) => other === incoming.token),
    airborne: items.movement.some(
      (item) => item.system.active && item.system.mode === "flight" && !focusTrouble(character, item),
    ),
    knockbackResistance: wholeInches(addUp(workingDefenses(character).map(({ system }) => system.knockback))),
    breakfall: breakfallOf(character),
    foci: [...new Set([...taken.map(({ focus }) => focus), ...own])],
    taken,
    held: lastingEffectsOf(lastingEffects, "held").find(({ other }) => other === incoming.token) ?? null,
    holding: lastingEffectsOf(lastingEffects, "holding").find(({ other }) => other === incoming.token) ?? null,
    trait: traitOf(character, incoming),
    healed: addUp(lastingEffectsOf(lastingEffects, "healed").map(({ body }) => body)),
  };
}
