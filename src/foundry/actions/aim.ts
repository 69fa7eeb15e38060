import { isWithin } from "../../rules/attack/areas";
import { planAttack } from "../../rules/attack/plan";
import { catchesEveryone } from "../../rules/attack/spread";
import { COST_PART, pendingParts } from "../../rules/card/card";
import { type Draft, readDraft, type Reading } from "../../views/attack/draft";
import type { DialogScene } from "../../views/attack/scene";
import { centreOf, groundOf, metresBetween } from "../canvas/measure";
import { visibleFigures } from "../canvas/tokens";
import { AttackCardData } from "../data/messages";
import { cardOf, figureOfToken, isAttack, itemsOf, recentMessages, sightOf, tokenAt } from "../read/documents";
import { type Cast, type Snapshot, snapshot } from "./snapshot";

/** Last used first, as the chat log tells it, so that one Agent's choice is offered to the next. */
export function attacksOf(token: TokenDocument.Implementation): Item.Implementation[] {
  const attacks = token.actor ? itemsOf(token.actor).filter(isAttack) : [];
  const recent = new Set<Item.Implementation>();
  for (const message of recentMessages().reverse()) {
    const record = cardOf(message)?.record;
    const item = attacks.find(({ id }) => id === record?.power.id);
    if (record && item && tokenAt(record.attacker.token)?.actorId === token.actorId) recent.add(item);
    if (recent.size === attacks.length) break;
  }
  return [...new Set([...recent, ...attacks])];
}

function hasUnpaidCard(token: TokenDocument.Implementation): boolean {
  return recentMessages().some((message) => {
    const { system } = message;
    const unpaid =
      system instanceof AttackCardData && !system.undone && !system.receipts.some(({ part }) => part === COST_PART);
    const card = unpaid ? cardOf(message) : null;
    return card?.record.attacker.token === token.uuid && pendingParts(card, "").some(({ part }) => part === COST_PART);
  });
}

export interface Aim {
  shot: Snapshot;
  scene: DialogScene;
}

function read(cast: Cast, draft: Draft): { shot: Snapshot; reading: Reading } {
  const shot = snapshot(cast);
  const placed = shot.targets.map((token) => ({ token: token.uuid, centre: centreOf(token) }));
  return { shot, reading: readDraft(draft, shot.situation, placed, groundOf(shot.scene)) };
}

/** Adds whoever else stands in the areas of a Spread, where the rules roll against them too. */
function withEveryoneCaught(cast: Cast, draft: Draft): ReturnType<typeof read> {
  const { shot, reading } = read(cast, draft);
  const caught = (catchesEveryone(shot.situation.ruleset) ? visibleFigures() : [])
    .filter((token) => token !== shot.attacker && !shot.targets.includes(token))
    .filter((token) => isWithin(reading.areas, centreOf(token), groundOf(shot.scene)));
  if (caught.length === 0) return { shot, reading };
  const all = read({ ...cast, targets: [...cast.targets, ...caught.map(({ uuid }) => uuid)] }, draft);
  return { shot: all.shot, reading: { ...all.reading, gap: reading.gap } };
}

/** The attack as it would be if it were rolled now. The dialog draws from this and the roll starts from it. */
export function aim(cast: Cast, draft: Draft, attackIds: readonly string[]): Aim {
  const { shot, reading } = withEveryoneCaught(cast, draft);
  const { attacker, actor, item, targets, situation } = shot;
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
    targets: targets.map((token) => ({
      figure: figureOfToken(token),
      sight: sightOf(token.actor),
      chosen: cast.targets.includes(token.uuid),
    })),
    others: others.sort((a, b) => a.fromTarget - b.fromTarget),
    unpaid: hasUnpaidCard(attacker),
    draft,
    reading,
    plan: planAttack(situation, reading.choices),
  };
  return { shot, scene };
}
