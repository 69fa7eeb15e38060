import type { Situation } from "../../rules/attack/situation";
import { asAttacker, asDefender, powerOf } from "../../rules/character/figure";
import { type Strain, strainOf } from "../../rules/push/loss";
import { metresBetween } from "../canvas/measure";
import { Refusal, t } from "../messages";
import { actorAt, characterOf, slotOf, tokenAt } from "../read";
import { currentRuleset } from "../settings";

type Placed = TokenDocument.Implementation;

/** Who attacks whom with what. Tokens go by UUID and are looked up afresh, since any may be deleted meanwhile. */
export interface Cast {
  attacker: string;
  item: string;
  targets: string[];
}

export interface Snapshot {
  scene: Scene.Implementation;
  attacker: Placed;
  actor: Actor.Implementation;
  item: Item.Implementation;
  strain: Strain;
  targets: Placed[];
  situation: Situation;
}

function figureAt(uuid: string): { token: Placed; actor: Actor.Implementation } {
  const token = tokenAt(uuid);
  if (!token) throw new Refusal("tokenGone");
  const actor = actorAt(uuid);
  if (!actor) throw new Refusal("actorGone", { name: token.name });
  return { token, actor };
}

export function snapshot(cast: Cast): Snapshot {
  const { token: attacker, actor } = figureAt(cast.attacker);
  const item = actor.items.get(cast.item);
  const slot = slotOf(item);
  if (!item || !slot) throw new Refusal("attackGone");
  const character = characterOf(actor);
  const power = powerOf(character, slot);
  if (typeof power === "string") throw new Refusal("brokenAttack", { name: item.name, problem: t(`problem.${power}`) });

  const scene = attacker.parent;
  const figures = cast.targets.map(figureAt);
  if (!scene || figures.some(({ token }) => token.parent !== scene)) throw new Refusal("otherScene");
  const targets = figures.map(({ token, actor: target }) =>
    asDefender(characterOf(target), power, {
      metres: metresBetween(scene, attacker, token),
      inCombat: game.combats.some((combat) => combat.isFighting(token)),
      attackerIsPC: character.isPC,
    }),
  );
  return {
    scene,
    attacker,
    actor,
    item,
    strain: strainOf(slot),
    targets: figures.map(({ token }) => token),
    situation: {
      ruleset: currentRuleset(),
      attacker: asAttacker(character, slot, power, attacker.hidden),
      power,
      targets,
    },
  };
}
