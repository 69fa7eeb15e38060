import type { Plan } from "../../rules/attack/plan";
import { pullBar } from "../../rules/attack/pull";
import { fitsSeries, planSeries } from "../../rules/attack/series";
import { catchesEveryone } from "../../rules/attack/spread";
import { COST_PART, pendingParts } from "../../rules/card/parts";
import { metresPerUnit } from "../../rules/distance";
import { atHeight, heightOf } from "../../rules/geometry";
import { CHOICE_LIMITS, readNumber } from "../../rules/limits";
import { STANDARD_KEYS } from "../../rules/melee/maneuvers";
import { moveOf, partnersOf } from "../../rules/melee/moves";
import { fullLevel } from "../../rules/powers/level";
import { readPower } from "../../rules/powers/power";
import { isOneOf } from "../../rules/words";
import { type Draft, forFurtherAttack, readDraft, type Reading } from "../../views/attack/draft";
import { withoutSecrets } from "../../views/attack/knowledge";
import type { DialogScene } from "../../views/attack/scene";
import { centreOf, groundOf, inMetres, metresBetween, spacesOf } from "../canvas/measure";
import { groundHeight } from "../canvas/pick";
import { isFriend } from "../canvas/tokens";
import { AttackCardData } from "../data/messages";
import { cardOf, recentMessages, tokenAt } from "../read/documents";
import { identify, isInView } from "../secrets";
import { showsOdds } from "../settings";
import { caughtInArea, caughtInSpread } from "./caught";
import { type Cast, lookOf, type Snapshot, snapshot } from "./snapshot";
import { possibleTargets } from "./targets";

type Placed = TokenDocument.Implementation;

function hasUnpaidCard(token: Placed): boolean {
  return recentMessages().some((message) => {
    const { system } = message;
    const unpaid =
      system instanceof AttackCardData && !system.undone && !system.receipts.some(({ part }) => part === COST_PART);
    const card = unpaid ? cardOf(message) : null;
    return card?.record.attacker.token === token.uuid && pendingParts(card, "").some(({ part }) => part === COST_PART);
  });
}

export interface Declaration {
  shot: Snapshot;
  reading: Reading;
}

export interface Aim {
  /** The first attack, and the rest of a Multiple Attack, against everyone whom they catch. */
  declared: [Declaration, ...Declaration[]];
  /** The same without those whom this user cannot see. */
  scene: DialogScene;
}

export function declare(cast: Cast, draft: Draft): Declaration {
  const shot = snapshot(cast);
  const placed = shot.targets.map((token) => ({
    token: token.uuid,
    centre: centreOf(token),
    spaces: spacesOf(shot.scene, token),
  }));
  const setting = { ground: groundOf(shot.scene), spot: cast.spot, metresMoved: shot.metresMoved };
  return { shot, reading: readDraft(draft, shot.situation, placed, setting) };
}

/** The attack as this user may be shown it planned. */
export function asShown({ shot, reading }: Declaration): Pick<Plan, "situation" | "choices"> {
  const known = { ...shot.situation, targets: shot.knownTargets };
  return { situation: withoutSecrets(known, shot.targets.map(identify)), choices: reading.choices };
}

function uuidsOf(tokens: readonly Placed[]): string[] {
  return tokens.map(({ uuid }) => uuid);
}

/** Adds whoever is caught in an area, or in a Spread where the rules roll against them too, if `counts` says so. */
function withEveryoneCaught(cast: Cast, draft: Draft, counts: (token: Placed) => boolean): Declaration {
  const catching = (aimedAt: readonly Placed[], caught: readonly Placed[]): Declaration => {
    const unseen = uuidsOf(caught.filter((token) => !isInView(token)));
    return declare({ ...cast, targets: uuidsOf([...aimedAt, ...caught]), unseen }, draft);
  };
  if (cast.spot) {
    const bare = snapshot({ ...cast, targets: [] });
    if (bare.situation.power.area) return catching([], caughtInArea(bare, cast.spot).filter(counts));
  }
  const { shot, reading } = declare(cast, draft);
  const spreads = reading.areas.length > 0 && catchesEveryone(shot.situation.ruleset);
  const caught = spreads ? caughtInSpread(shot, reading.areas).filter(counts) : [];
  if (caught.length === 0) return { shot, reading };
  // They come free with the hexes that were proposed for the others.
  const all = catching(shot.targets, caught);
  const { spreadAreas, layout } = reading.choices;
  return { shot: all.shot, reading: { ...reading, choices: { ...all.reading.choices, spreadAreas, layout } } };
}

/** One Spread for area serves every attack of a Multiple Attack. */
function furtherAttacks(cast: Cast, draft: Draft, { shot, reading }: Declaration): Declaration[] {
  const all = uuidsOf(shot.targets);
  if (all.length === 0 || draft.further.length === 0) return [];
  const known = [...cast.targets, ...uuidsOf(possibleTargets(shot.attacker))];
  return draft.further.map(({ item, target }) => {
    const own = known.includes(target) ? [target] : all.slice(0, 1);
    const targets = reading.choices.spreadAreas > 0 ? all : own;
    const each = { ...cast, item, using: "", targets, unseen: [...shot.unseen] };
    const { power, ruleset } = snapshot(each).situation;
    return declare(each, forFurtherAttack(draft, !pullBar(power, fullLevel(power, ruleset.edition).dice)));
  });
}

function declareAll(cast: Cast, draft: Draft, counts: (token: Placed) => boolean): Aim["declared"] {
  const first = withEveryoneCaught(cast, draft, counts);
  return [first, ...furtherAttacks(cast, draft, first)];
}

/** Raises or lowers the spot to the elevation that the user has typed. */
function atTypedElevation(cast: Cast, draft: Draft): Cast {
  const scene = tokenAt(cast.attacker)?.parent;
  const elevation = readNumber(draft.elevation, CHOICE_LIMITS.elevation);
  if (!cast.spot || !scene || elevation === null) return cast;
  return { ...cast, spot: atHeight(cast.spot, inMetres(scene, elevation)) };
}

function elevationOf(
  { scene, attacker }: Snapshot,
  { area }: Plan,
  others: readonly Placed[],
): DialogScene["elevation"] {
  if (!area) return null;
  const heights = [attacker, ...others].map(({ _source }) => inMetres(scene, _source.elevation));
  if ([heightOf(area.at), ...heights].every((height) => height === groundHeight(scene))) return null;
  const { units } = scene.grid;
  return { value: Math.round(heightOf(area.at) / metresPerUnit(units)), units };
}

function listOf({ actor, character }: Snapshot, repertoire: readonly string[]): DialogScene["attacks"] {
  return repertoire.flatMap((id) => {
    const move = moveOf(character, id);
    if (!move) return [];
    const power = readPower(move.attack.system, character.ruleset.edition, 0);
    const inSeries = typeof power !== "string" && fitsSeries({ maneuver: move.maneuver, power });
    return [{ id, name: lookOf(actor, id).name, standard: isOneOf(STANDARD_KEYS, id), inSeries }];
  });
}

/** The attack as it would be if it were rolled now. The dialog draws from this and the roll starts from it. */
export function aim(picked: Cast, draft: Draft, repertoire: readonly string[]): Aim {
  const cast = atTypedElevation(picked, draft);
  const declared = declareAll(cast, draft, () => true);
  const [first, ...further] = declared[0].shot.unseen.length > 0 ? declareAll(cast, draft, isInView) : declared;
  const { shot, reading } = first;
  const { attacker, actor, character, power, targets } = shot;
  const [plan, ...plans] = planSeries(asShown(first), further.map(asShown));
  const possible = possibleTargets(attacker);
  const others = possible
    .filter((token) => !targets.includes(token))
    .map((token) => ({
      token: token.uuid,
      name: identify(token).name,
      metres: metresBetween(shot.scene, attacker, token),
      fromTarget: metresBetween(shot.scene, targets[0] ?? attacker, token),
    }));
  const seen = (token: Placed) => {
    const identity = identify(token);
    return { figure: identity, sight: identity };
  };

  const scene: DialogScene = {
    isGM: game.user.isGM,
    showsOdds: showsOdds(),
    attacker: identify(attacker),
    attacks: listOf(shot, repertoire),
    attack: power,
    partners: partnersOf(character, cast.item).map((id) => ({ id, name: lookOf(actor, id).name })),
    using: power.using,
    isManeuver: !character.items.attack.some(({ id }) => id === cast.item),
    further: plans.flatMap((each, index) => {
      const { targets: [target] = [], power: used } = further[index]?.shot ?? {};
      return target && used ? [{ item: used.id, ...seen(target), plan: each }] : [];
    }),
    targets: targets.map((token) => ({ ...seen(token), chosen: !plan.area && cast.targets.includes(token.uuid) })),
    friends: targets.filter((token) => isFriend(attacker, token)).map(({ uuid }) => uuid),
    others: others.sort((a, b) => a.fromTarget - b.fromTarget),
    elevation: elevationOf(shot, plan, possible),
    unpaid: hasUnpaidCard(attacker),
    draft,
    reading,
    plan,
  };
  return { declared, scene };
}
