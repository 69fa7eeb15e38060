import {
  type Character,
  conditionsIn,
  type Footing,
  type Items,
  poolsOf,
  valuesOf,
} from "../../rules/character/character";
import type { FigureState } from "../../rules/effects/figure";
import { adjusted } from "../../rules/marks/adjust";
import { type Mark, readMarks } from "../../rules/marks/marks";
import { liveMarks, type Side } from "../../rules/marks/pairs";
import {
  AttackData,
  DefenseData,
  FrameworkData,
  LevelsData,
  ManeuverData,
  MovementData,
  SkillData,
  TraitData,
  upkeepOf,
} from "../data/items";
import { plainOf } from "../data/plain";
import { currentRuleset } from "../settings";
import { actorAt, characterData, itemsOf } from "./documents";
import { doingsInChat, fightOf, footingAt, placeOf } from "./footing";

function itemsByType(actor: Actor.Implementation): Items {
  const items: Items = {
    attack: [],
    maneuver: [],
    trait: [],
    defense: [],
    movement: [],
    skill: [],
    levels: [],
    framework: [],
  };
  for (const { id, name, img, system } of itemsOf(actor)) {
    const listed = { id: id ?? "", name, img: img ?? "" };
    if (system instanceof AttackData) items.attack.push({ ...listed, system: plainOf(system) });
    if (system instanceof ManeuverData) items.maneuver.push({ ...listed, system: plainOf(system) });
    if (system instanceof TraitData) items.trait.push({ ...listed, system: plainOf(system) });
    if (system instanceof DefenseData) items.defense.push({ ...listed, system: plainOf(system) });
    if (system instanceof MovementData) items.movement.push({ ...listed, system: plainOf(system) });
    if (system instanceof SkillData) items.skill.push({ ...listed, system: plainOf(system) });
    if (system instanceof LevelsData) items.levels.push({ ...listed, system: plainOf(system) });
    if (system instanceof FrameworkData) items.framework.push({ ...listed, system: plainOf(system) });
  }
  return items;
}

function sideOf(actor: Actor.Implementation): Side {
  const stored = characterData(actor);
  return {
    marks: readMarks(stored.marks),
    conditions: conditionsIn({ statuses: [...actor.statuses], pools: poolsOf(stored) }),
  };
}

export function liveMarksOf(actor: Actor.Implementation): Mark[] {
  return liveMarks(sideOf(actor), (token) => {
    const other = actorAt(token);
    return other && sideOf(other);
  });
}

export function characterWith(
  actor: Actor.Implementation,
  footing: Footing | null,
  ruleset = currentRuleset(),
): Character {
  const stored = plainOf(characterData(actor));
  const { losses, spent } = stored;
  const [statuses, isPC, now] = [[...actor.statuses], actor.hasPlayerOwner, game.time.worldTime];
  const marks = liveMarksOf(actor);
  return {
    stored: adjusted({ ...stored, cvBonuses: characterData(actor).cvBonuses }, marks),
    built: stored.characteristics,
    marks,
    items: itemsByType(actor),
    statuses,
    losses,
    spent,
    isPC,
    footing,
    ruleset,
    now,
  };
}

/** With `until`, as if that chat message and all after it had not been posted. */
export function characterOf(actor: Actor.Implementation, until?: string): Character {
  const place = placeOf(actor);
  return characterWith(actor, place && footingAt(place, fightOf(place.combat).clock, doingsInChat(until)));
}

/** As it is stored, with no Active Effects, Drains or Aids: for working out what to write. */
export function storedCharacterOf(actor: Actor.Implementation): Character {
  const stored = characterData(actor).toObject();
  return { ...characterWith(actor, null), stored, built: stored.characteristics };
}

export function stateOf(actor: Actor.Implementation): FigureState {
  const stored = plainOf(characterData(actor));
  const marks = readMarks(stored.marks);
  const { stun, body, end, con, rec } = valuesOf(adjusted(stored, marks));
  const { spells, spent, losses, surplus, regeneration, unstunnable } = stored;
  const running = actor.items.filter((item) => upkeepOf(item)?.active === true).map(({ id }) => id ?? "");
  const [pools, full, statuses] = [poolsOf(stored), { stun, body, end }, [...actor.statuses]];
  return { pools, full, con, unstunnable, rec, regeneration, surplus, running, statuses, spells, spent, losses, marks };
}
