import { asAttacker, asDefender, powerOf } from "../../rules/attack/parties";
import type { Situation } from "../../rules/attack/situation";
import { metresBetween } from "../canvas/measure";
import { Refusal, t } from "../messages";
import { characterOf } from "../read/character";
import { actorAt, tokenAt } from "../read/documents";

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

/** With `until`, as things stood before that card was posted, so far as the chat tells. */
export function snapshot(cast: Cast, until?: string): Snapshot {
  const { token: attacker, actor } = figureAt(cast.attacker);
  const character = characterOf(actor, until);
  const [item, attack] = [actor.items.get(cast.item), character.items.attack.find(({ id }) => id === cast.item)];
  if (!item || !attack) throw new Refusal("attackGone");
  const power = powerOf(character, attack);
  if (typeof power === "string") throw new Refusal("brokenAttack", { name: item.name, problem: t(`problem.${power}`) });

  const scene = attacker.parent;
  const figures = cast.targets.map(figureAt);
  if (!scene || figures.some(({ token }) => token.parent !== scene)) throw new Refusal("otherScene");
  const situation = {
    ruleset: character.ruleset,
    attacker: asAttacker(character, attack, power, attacker.hidden),
    power,
    targets: figures.map(({ token, actor: target }) =>
      asDefender(characterOf(target), power, metresBetween(scene, attacker, token), character.isPC),
    ),
  };
  return { scene, attacker, actor, item, targets: figures.map(({ token }) => token), situation };
}
