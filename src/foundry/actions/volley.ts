import { assign, type Assignment } from "../../rules/attack/assign";
import { planAttack } from "../../rules/attack/plan";
import { fitsSeries } from "../../rules/attack/series";
import { powerOf } from "../../rules/attack/attacker";
import { moveOf } from "../../rules/melee/moves";
import { isHarmful } from "../../rules/powers/kinds";
import type { Draft } from "../../views/attack/draft";
import { fires, type VolleyScene } from "../../views/attack/volley";
import { metresBetween } from "../canvas/measure";
import { hasLine } from "../canvas/walls";
import { Refusal } from "../messages";
import { characterWith } from "../read/character";
import { actorAt, tokenAt } from "../read/documents";
import { identify } from "../secrets";
import { showsOdds } from "../settings";
import { abortsOpenTo } from "./aborts";
import { asShown, type Declaration, declare } from "./aim";
import { repertoireOf } from "./repertoire";
import { lookOf } from "./snapshot";
import { canBeAimedAt, possibleTargets } from "./targets";

type Placed = TokenDocument.Implementation;

export interface Orders {
  shooters: string[];
  targets: string[];
  /** By name. */
  attack: string;
  way: Assignment;
  /** Targets that were given by hand, by shooter. Blank holds its fire. */
  byHand: Record<string, string>;
  draft: Draft;
}

/** A figure's strikes and shots, last used first. */
export function volleyAttacks(token: Placed): { id: string; name: string; img: string; mental: boolean }[] {
  const actor = actorAt(token.uuid);
  if (!actor) return [];
  const character = characterWith(actor, null);
  return repertoireOf(token, actor).flatMap((id) => {
    const move = moveOf(character, id);
    const power = move && powerOf(character, move.attack);
    const fits =
      move &&
      power &&
      typeof power !== "string" &&
      isHarmful(power.kind) &&
      fitsSeries({ maneuver: move.maneuver, power });
    return fits ? [{ id, ...lookOf(actor, id), mental: power.mental }] : [];
  });
}

function present(uuids: readonly string[]): Placed[] {
  return uuids.flatMap((uuid) => (actorAt(uuid) ? (tokenAt(uuid) ?? []) : []));
}

/** From each shooter to each target. If nobody has a line to anyone, the user means them to fire through the wall. */
function rangesOf(stage: Scene.Implementation, squad: Placed[], targets: Placed[], mental: boolean): number[][] {
  const lines = squad.map((shooter) => targets.map((target) => hasLine(stage, shooter, target, mental)));
  const throughWalls = !lines.flat().includes(true);
  return squad.map((shooter, row) =>
    targets.map((target, column) =>
      throughWalls || lines[row]?.[column] ? metresBetween(stage, shooter, target) : Infinity,
    ),
  );
}

/** The volley as it would be if it were rolled now. */
export function muster(orders: Orders): { scene: VolleyScene; declared: Declaration[] } {
  const squad = present(orders.shooters);
  const [leader] = squad;
  const stage = leader?.parent;
  if (!leader || !stage) throw new Refusal("tokenGone");
  const targets = present(orders.targets.filter((target) => canBeAimedAt(leader.uuid, target)));
  const arms = squad.map(volleyAttacks);
  const attack = arms.flat().find(({ name }) => name === orders.attack);
  const chosen = assign(rangesOf(stage, squad, targets, attack?.mental ?? false), orders.way);

  const shooters = squad.map((token, index) => {
    const given = orders.byHand[token.uuid];
    const aimedAt = targets.find(({ uuid }) => uuid === given) ?? targets[chosen[index] ?? -1];
    const target = given === "" ? "" : (aimedAt?.uuid ?? "");
    const item = arms[index]?.find(({ name }) => name === orders.attack)?.id;
    const declared =
      item && target
        ? declare({ attacker: token.uuid, item, using: "", targets: [target], spot: null }, orders.draft)
        : null;
    const shown = declared && asShown(declared);
    return {
      figure: identify(token),
      target,
      declared,
      plan: shown && planAttack(shown.situation, shown.choices),
      noLine: !aimedAt && targets.length > 0,
    };
  });
  const scene: VolleyScene = {
    ...{ showsOdds: showsOdds(), way: orders.way, draft: orders.draft },
    attacks: [...new Set(arms.flat().map(({ name }) => name))],
    attack: attack ?? { name: orders.attack, img: "" },
    shooters: shooters.map(({ figure, target, plan, noLine }) => ({ figure, target, plan, noLine })),
    targets: targets.map((token) => ({
      figure: identify(token),
      sight: identify(token),
      isPC: game.user.isGM && token.actor?.hasPlayerOwner === true,
      aborts: abortsOpenTo(token.uuid).slice(0, 1),
    })),
    others: possibleTargets(leader)
      .filter((token) => !squad.includes(token) && !targets.includes(token))
      .map(identify),
  };
  // The card is spoken by its first shooter, so that should be one whom the players can see.
  const firing = shooters.filter(fires).sort((a, b) => Number(a.figure.hidden) - Number(b.figure.hidden));
  return { scene, declared: firing.flatMap(({ declared }) => declared ?? []) };
}
