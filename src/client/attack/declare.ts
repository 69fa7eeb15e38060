/** From a request and the dialog's controls to the attacks that would be rolled, against everyone whom they catch. */
import type { Plan } from "../../rules/attack/plan";
import { pullRestriction } from "../../rules/attack/pull";
import { catchesEveryone } from "../../rules/attack/spread";
import { isPresenceAttack } from "../../rules/powers/kinds";
import { fullLevel } from "../../rules/powers/level";
import { type Draft, forFurtherAttack, type ParsedDraft, readDraft } from "../../views/attack/draft";
import { withoutSecrets } from "../../views/attack/knowledge";
import type { ReadonlyToken, World } from "../../world/documents";
import { centreOf, spreadGridOf } from "../../world/measure";
import { identify, isInView } from "../../world/secrets";
import { type AttackRequest, type Snapshot, takeSnapshot } from "../../world/snapshot";
import { audienceOf, caughtInArea, caughtInSpread, possibleTargets, unseenAt } from "../../world/targets";
import { isFriend, sideOf, uuidsOf } from "../../world/tokens";
import { isWallTarget } from "../../world/wall-spots";

/** One attack, ready to be planned or rolled. */
export interface Declaration {
  snapshot: Snapshot;
  parsed: ParsedDraft;
}

/** An attack, and the rest of its Multiple Attack or its volley. */
export type Declarations = [Declaration, ...Declaration[]];

type Filter = (token: ReadonlyToken) => boolean;

export function declare(world: World, request: AttackRequest, draft: Draft): Declaration {
  const snapshot = takeSnapshot(world, request);
  const targetSpaces = snapshot.targets.map((token) => ({
    token: token.uuid,
    centre: centreOf(token),
    spaces: [...token.spaces],
    foe: !isFriend(snapshot.attacker, token) && sideOf(token) !== "neutral" && !snapshot.unseen.includes(token.uuid),
  }));
  const mapFacts = {
    spreadGrid: spreadGridOf(snapshot.attacker.scene),
    spot: request.spot,
    velocity: snapshot.velocity,
    guessed: request.guess !== undefined,
  };
  return { snapshot, parsed: readDraft(draft, snapshot.situation, targetSpaces, mapFacts) };
}

/** The attack as this user may be shown it planned. */
export function asShown(world: World, { snapshot, parsed }: Declaration): Pick<Plan, "situation" | "choices"> {
  const known = { ...snapshot.situation, targets: snapshot.knownTargets };
  const identities = snapshot.targets.map((token) => identify(world, token));
  return { situation: withoutSecrets(known, identities), choices: parsed.choices };
}

/** A Presence attack is addressed to its targets or, if it has none, to the other side. The rest only witness it. */
function withWitnesses(
  { snapshot, parsed }: Declaration,
  aimedAt: readonly ReadonlyToken[],
  others: readonly ReadonlyToken[],
): Declaration {
  const witnesses = uuidsOf(others.filter((token) => aimedAt.length > 0 || sideOf(token) === "neutral"));
  return { snapshot, parsed: { ...parsed, choices: { ...parsed.choices, witnesses } } };
}

/**
 * Adds whoever perceives a Presence attack, or is caught in an area, or in a Spread where the rules roll against them
 * too, if `counts` says so.
 */
function withEveryoneCaught(world: World, request: AttackRequest, draft: Draft, counts: Filter): Declaration {
  const catching = (aimedAt: readonly ReadonlyToken[], caught: readonly ReadonlyToken[]): Declaration => {
    const unseen = uuidsOf(caught.filter((token) => !isInView(world, token)));
    return declare(world, { ...request, targets: uuidsOf([...aimedAt, ...caught]), unseen }, draft);
  };
  const attacker = world.token(request.attacker);
  if (request.guess && attacker) return catching([], unseenAt(attacker, request.guess).filter(counts));
  if (request.spot) {
    const bare = takeSnapshot(world, { ...request, targets: [] });
    const walls = takeSnapshot(world, request).targets.filter(isWallTarget);
    if (bare.situation.power.area) return catching(walls, caughtInArea(bare, request.spot).filter(counts));
  }
  const { snapshot, parsed } = declare(world, request, draft);
  if (isPresenceAttack(snapshot.situation.power.kind)) {
    const aimedAt = snapshot.targets;
    const isOther = (token: ReadonlyToken): boolean => !aimedAt.some(({ actor }) => actor === token.actor);
    const others = audienceOf(world, snapshot.attacker).filter(isOther).filter(counts);
    return withWitnesses(catching(aimedAt, others), aimedAt, others);
  }
  const spreads = parsed.areas.length > 0 && catchesEveryone(snapshot.situation.ruleset);
  const caught = spreads ? caughtInSpread(snapshot, parsed.areas).filter(counts) : [];
  if (caught.length === 0) return { snapshot, parsed };
  // They come free with the hexes that were proposed for the others.
  const all = catching(snapshot.targets, caught);
  const { spreadAreas, layout } = parsed.choices;
  return { snapshot: all.snapshot, parsed: { ...parsed, choices: { ...all.parsed.choices, spreadAreas, layout } } };
}

/** The later attacks of a Multiple Attack. One Spread for area serves them all. */
function furtherAttacks(world: World, request: AttackRequest, draft: Draft, first: Declaration): Declaration[] {
  const { snapshot, parsed } = first;
  const all = uuidsOf(snapshot.targets);
  if (all.length === 0 || draft.further.length === 0) return [];
  const known = [...request.targets, ...uuidsOf(possibleTargets(world, snapshot.attacker))];
  return draft.further.map(({ item, target }) => {
    const own = known.includes(target) ? [target] : all.slice(0, 1);
    const targets = parsed.choices.spreadAreas > 0 ? all : own;
    const further = { ...request, item, using: "", targets, unseen: [...snapshot.unseen] };
    const { power, ruleset } = takeSnapshot(world, further).situation;
    return declare(
      world,
      further,
      forFurtherAttack(draft, !pullRestriction(power, fullLevel(power, ruleset.edition).dice)),
    );
  });
}

/** `counts` says which of those who are merely caught to include. */
export function declareAll(world: World, request: AttackRequest, draft: Draft, counts: Filter): Declarations {
  const first = withEveryoneCaught(world, request, draft, counts);
  return [first, ...furtherAttacks(world, request, draft, first)];
}
