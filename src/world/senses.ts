/** Who perceives whom on a scene. It reads documents only, so every client gets the same answer. */
import { rangePenalty } from "../rules/attack/to-hit";
import type { Character } from "../rules/character/character";
import { currentOf } from "../rules/character/current";
import type { Perception } from "../rules/character/senses";
import {
  asObserver,
  asSubject,
  type Observer,
  perceives,
  type Subject,
  type Surroundings,
} from "../rules/senses/perceives";
import { type Trace, tracesOf } from "../rules/senses/search";
import { characterWith } from "./character";
import { darknessOn } from "./darkness";
import type { ReadonlyToken, World } from "./documents";
import { metresBetween, placeOf } from "./measure";
import { remembered } from "./remembered";
import { charactersOn, isFoe } from "./tokens";
import { hasLine } from "./walls";

/** A figure on the map, as it senses and is sensed. */
interface Sensing {
  character: Character;
  observer: Observer;
  subject: Subject;
}

const sensingOn = remembered(() => new Map<ReadonlyToken, Sensing>());

/** Null for a token that is no character's. */
export function sensingOf(world: World, token: ReadonlyToken): Sensing | null {
  const known = sensingOn(token.scene);
  const { actor } = token;
  if (!actor || known.has(token)) return known.get(token) ?? null;
  const character = characterWith(world, actor);
  const where = { token: token.uuid, place: placeOf(token) };
  const sensing = { character, observer: asObserver(character, where), subject: asSubject(character, where) };
  known.set(token, sensing);
  return sensing;
}

export function surroundingsOf(from: ReadonlyToken, to: ReadonlyToken): Surroundings {
  return { darkness: darknessOn(from.scene), walledOff: !hasLine(from, to, true) };
}

export function perceptionBetween(world: World, from: ReadonlyToken, to: ReadonlyToken): Perception {
  const observer = sensingOf(world, from)?.observer;
  const subject = sensingOf(world, to)?.subject;
  return observer && subject ? perceives(observer, subject, surroundingsOf(from, to)) : "none";
}

/** One way in which a PER roll could find one token. */
export type Lead = Trace & { token: string };

/** For each foe that a figure does not perceive, nearest first. A token that the GM has hidden is not there to be found. */
export function leadsFor(world: World, searcher: ReadonlyToken): Lead[] {
  const own = sensingOf(world, searcher);
  const foes = charactersOn(searcher.scene)
    .filter((token) => !token.hidden && isFoe(searcher, token))
    .map((token) => ({
      token,
      metres: metresBetween(searcher, token),
      perception: perceptionBetween(world, searcher, token),
    }))
    .filter(({ perception }) => perception !== "clear")
    .sort((a, b) => a.metres - b.metres);
  return foes.flatMap(({ token, metres, perception }) => {
    const foe = sensingOf(world, token);
    if (!own || !foe) return [];
    const subject = {
      ...foe.subject,
      metres,
      modifier: currentOf(foe.character).size.perceived.value - rangePenalty(metres),
    };
    return tracesOf(own.character, own.observer, subject, surroundingsOf(searcher, token))
      .filter(({ fringe }) => fringe || perception === "none")
      .map((trace) => ({ ...trace, token: token.uuid }));
  });
}
