import { planAttack } from "../../rules/attack/plan";
import { type Draft, readDraft } from "../../views/attack/draft";
import type { DialogScene } from "../../views/attack/scene";
import { centreOf, groundOf, metresBetween } from "../canvas/measure";
import { visibleFigures } from "../canvas/tokens";
import { cardOf, figureOfToken, itemsOf, sightOf, slotOf, tokenAt } from "../read";
import { type Cast, type Snapshot, snapshot } from "./snapshot";

/** Far enough back for any fight, and no slower in a world with years of chat. */
const RECENT_MESSAGES = 200;

/** Last used first, as the chat log tells it, so that one Agent's choice is offered to the next. */
export function attacksOf(token: TokenDocument.Implementation): Item.Implementation[] {
  const attacks = token.actor ? itemsOf(token.actor).filter((item) => slotOf(item)) : [];
  const recent = new Set<Item.Implementation>();
  for (const message of game.messages.contents.slice(-RECENT_MESSAGES).reverse()) {
    const record = cardOf(message)?.record;
    const item = attacks.find(({ id }) => id === record?.power.strain.item);
    if (record && item && tokenAt(record.attacker.token)?.actorId === token.actorId) recent.add(item);
    if (recent.size === attacks.length) break;
  }
  return [...new Set([...recent, ...attacks])];
}

export interface Aim {
  shot: Snapshot;
  scene: DialogScene;
}

/** The attack as it would be if it were rolled now. The dialog draws from this and the roll starts from it. */
export function aim(cast: Cast, draft: Draft, attackIds: readonly string[]): Aim {
  const shot = snapshot(cast);
  const { attacker, actor, item, targets, situation } = shot;
  const placed = targets.map((token) => ({ token: token.uuid, centre: centreOf(token) }));
  const reading = readDraft(draft, situation, placed, groundOf(shot.scene));
  const others = visibleFigures()
    .filter((token) => token.parent === shot.scene && token !== attacker && !targets.includes(token))
    .map((token) => ({
      token: token.uuid,
      name: token.name,
      metres: metresBetween(shot.scene, attacker, token),
      fromTarget: metresBetween(shot.scene, targets[0] ?? attacker, token),
    }));

  const scene: DialogScene = {
    isGM: game.user.isGM,
    attacker: figureOfToken(attacker),
    attacks: attackIds.flatMap((id) => {
      const attack = actor.items.get(id);
      return attack ? [{ id, name: attack.name }] : [];
    }),
    attack: { id: cast.item, img: item.img ?? "" },
    targets: targets.map((token) => ({ figure: figureOfToken(token), sight: sightOf(token.actor) })),
    others: others.sort((a, b) => a.fromTarget - b.fromTarget),
    draft,
    reading,
    plan: planAttack(situation, reading.choices),
  };
  return { shot, scene };
}
