import { asAttacker, powerOf } from "../../rules/attack/attacker";
import { asDefender, type Threat } from "../../rules/attack/defender";
import { isRound } from "../../rules/attack/placed";
import type { Defender, Presence, Situation } from "../../rules/attack/situation";
import type { Attack } from "../../rules/card/card";
import type { Character } from "../../rules/character/character";
import { SEGMENTS, segmentOf } from "../../rules/clock/chart";
import { heading, isWalledOff, type Point } from "../../rules/geometry";
import { awayFrom, type Standing } from "../../rules/melee/knockback";
import { isCharge, STANDARD_KEYS } from "../../rules/melee/maneuvers";
import { moveOf, partnersOf } from "../../rules/melee/moves";
import { isOneOf } from "../../rules/words";
import { metresBetween } from "../canvas/measure";
import { courseThrough, girthOf, isKnownWall, standingOn, terrainOf } from "../canvas/terrain";
import { hasLine, hasLineTo } from "../canvas/walls";
import { sharesLevel } from "../compat";
import { Refusal, t } from "../messages";
import { characterOf } from "../read/character";
import { actorAt, isUnseen, tokenAt } from "../read/documents";
import { fightOf, placeOf } from "../read/footing";
import { identify } from "../secrets";
import { systemPath } from "../system";

type Placed = TokenDocument.Implementation;

/** Who attacks whom with what. Tokens go by UUID and are looked up afresh, since any may be deleted meanwhile. */
export interface Cast {
  attacker: string;
  /** An item's id or a standard maneuver's key, and the same for what it is used with, if anything. */
  item: string;
  using: string;
  targets: string[];
  /** Where an area is aimed or a throw lands, in metres. */
  spot: Point | null;
  /** The targets that the roller does not know are there, and so cannot hold back against. */
  unseen?: string[];
}

export interface Snapshot {
  scene: Scene.Implementation;
  attacker: Placed;
  actor: Actor.Implementation;
  character: Character;
  power: Attack["power"];
  targets: Placed[];
  unseen: readonly string[];
  situation: Situation;
  /** The targets without the Force Walls that this user does not know of. */
  knownTargets: Defender[];
  /** By the attacker or, against a Martial Throw that interrupts, by the target. */
  metresMoved: number;
}

function figureAt(uuid: string): { token: Placed; actor: Actor.Implementation } {
  const token = tokenAt(uuid);
  if (!token) throw new Refusal("tokenGone");
  const actor = actorAt(uuid);
  if (!actor) throw new Refusal("actorGone", { name: identify(token).name });
  return { token, actor };
}

/** Of an item, or of a standard maneuver. */
export function lookOf(actor: Actor.Implementation, id: string): { name: string; img: string } {
  if (!isOneOf(STANDARD_KEYS, id))
    return { name: actor.items.get(id)?.name ?? "", img: actor.items.get(id)?.img ?? "" };
  const icon = id === "strike" ? "punch" : id.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  return { name: t(`maneuver.${id}`), img: systemPath(`assets/icons/${icon}.svg`) };
}

function presenceOf({ token, name, hidden, place }: Standing): Presence {
  return { token, name: hidden ? "" : name, place };
}

/** Adjustments fade after Segment 12 of whatever fight the attacker is in. */
function timeFor(actor: Actor.Implementation): Situation["time"] {
  const [now, place] = [game.time.worldTime, placeOf(actor)];
  return { now, turnEnds: now + SEGMENTS + (place ? 1 - segmentOf(fightOf(place.combat).clock.tick) : 0) };
}

/** With `until`, as things stood before that card was posted, so far as the chat tells. */
export function snapshot(cast: Cast, until?: string): Snapshot {
  const { token: attacker, actor } = figureAt(cast.attacker);
  const character = characterOf(actor, until);
  const move = moveOf(character, cast.item, cast.using);
  if (!move)
    throw new Refusal(character.items.maneuver.some(({ id }) => id === cast.item) ? "onTracker" : "attackGone");
  const { maneuver, attack } = move;
  const look = lookOf(actor, cast.item);
  const power = powerOf(character, attack, maneuver);
  if (typeof power === "string") throw new Refusal("brokenAttack", { name: look.name, problem: t(`problem.${power}`) });

  const scene = attacker.parent;
  const figures = cast.targets.map(figureAt);
  if (!scene || figures.some(({ token }) => token.parent !== scene)) throw new Refusal("otherScene");
  const [terrain, own] = [terrainOf(scene, attacker), standingOn(scene, attacker)];
  const threat: Threat = { power, stored: attack.system, token: own.token, isPC: character.isPC };
  const blast = power.area && isRound(power) && cast.spot ? [cast.spot] : [];
  const { unseen = [] } = cast;
  const aimWalledOff = power.area && cast.spot !== null && !hasLineTo(scene, attacker, cast.spot, power.mental);

  const defenderOf = (token: Placed, target: Character, forceWalls = terrain.forceWalls): Defender => {
    const standing = standingOn(scene, token);
    const { place } = standing;
    const direction =
      maneuver.effect === "throw" && cast.spot ? heading(place, cast.spot) : awayFrom([...blast, own.place], place);
    const defender = asDefender(target, threat, {
      ...{ ...presenceOf(standing), girth: girthOf(standing), metres: metresBetween(scene, attacker, token) },
      course: courseThrough(
        sharesLevel(token, attacker) ? terrain : terrainOf(scene, token),
        standing,
        direction,
        own.token,
      ),
      walls: forceWalls
        .filter(({ line }) => [own.place, ...blast].some((from) => isWalledOff(from, place, [line])))
        .map(({ item }) => item),
      ...(!power.area && !hasLine(scene, attacker, token, power.mental) && { walledOff: true }),
    });
    const unnoticed = unseen.includes(token.uuid) || (character.isPC && isUnseen(token));
    return unnoticed ? { ...defender, tierKnown: false } : defender;
  };
  const others = figures.map(({ token, actor: target }) => ({ token, target: characterOf(target) }));
  const targets = others.map(({ token, target }) => defenderOf(token, target));
  const knownWalls = terrain.forceWalls.filter(isKnownWall);
  const knownTargets =
    knownWalls.length < terrain.forceWalls.length
      ? others.map(({ token, target }) => defenderOf(token, target, knownWalls))
      : targets;
  const comesBack = isCharge(maneuver) || targets.some(({ deflection }) => deflection?.reflects);
  const interrupts = character.footing?.up === "held" || Boolean(character.footing?.seat.hold);
  const mover = maneuver.effect === "throw" ? (interrupts ? others[0]?.target : undefined) : character;
  const using = partnersOf(character, cast.item).includes(cast.using) ? cast.using : "";

  return {
    ...{ scene, attacker, actor, character, targets: figures.map(({ token }) => token) },
    unseen,
    knownTargets,
    power: {
      id: cast.item,
      ...look,
      using,
      usingName: lookOf(actor, using).name,
      text: power.kind === "other" ? attack.system.notes : "",
    },
    metresMoved: mover?.footing?.metresMoved ?? 0,
    situation: {
      ...{ ruleset: character.ruleset, power, maneuver, targets, time: timeFor(actor) },
      attacker: asAttacker(character, attack, power, presenceOf(own), attacker.hidden),
      self: comesBack ? { ...defenderOf(attacker, character), course: null } : null,
      ...(aimWalledOff && { aimWalledOff }),
    },
  };
}
