/** The attacks that a figure's dialogs offer. */
import * as v from "valibot";
import { fitsMultipleAttack } from "../../rules/attack/multiple-attack";
import { powerOf } from "../../rules/character/attacks";
import { powerState } from "../../rules/character/current";
import { isDefensive, maneuverUseOf } from "../../rules/character/maneuver-uses";
import { isOneOf } from "../../rules/core/one-of";
import { ATTACK_KINDS } from "../../rules/powers/attack-kinds";
import { isHarmful } from "../../rules/powers/kinds";
import { isBlow, STANDARD_KEYS } from "../../rules/powers/maneuvers";
import { lastingEffectsOf } from "../../rules/state/lasting-effects";
import { characterWith } from "../../world/character";
import type { ReadonlyActor, ReadonlyToken, World } from "../../world/documents";
import { attackLabel } from "../../world/snapshot";

/** Only this much of a card is checked, since reading 300 whole ones would be slow. */
const usedSchema = v.object({
  attacks: v.tuple([v.object({ attacker: v.object({ token: v.string() }), power: v.object({ id: v.string() }) })]),
});

/** The attacks that tokens of the same actor have used, latest first. */
function lastUsed(world: World, { actorId }: ReadonlyToken): string[] {
  return world.recentMessages.toReversed().flatMap((message) => {
    const input = message.systemAs("attack")?.input;
    if (!v.is(usedSchema, input)) return [];
    const [{ attacker, power }] = input.attacks;
    return world.token(attacker.token)?.actorId === actorId ? [power.id] : [];
  });
}

/**
 * A figure's attacks and maneuvers, by id. The first is the one to start on: the blow or shot that the chat log shows
 * it last using, so that one Agent's choice is offered to the next. An attack that it is preparing comes before that.
 */
export function attackIdsOf(world: World, token: ReadonlyToken, actor: ReadonlyActor): string[] {
  const items = actor.items.filter(
    (item) => item.type === "attack" || (item.type === "maneuver" && !isDefensive(item.system)),
  );
  const all = [...items.map(({ id }) => id), ...STANDARD_KEYS];
  const character = characterWith(world, actor);
  const opens = (id: string): boolean => {
    const use = maneuverUseOf(character, id);
    const kind = use?.attack.system.kind;
    return (
      use !== null &&
      isBlow(use.maneuver) &&
      use.maneuver.effect !== "hurl" &&
      !powerState(character, id)?.build.switched &&
      (!isOneOf(ATTACK_KINDS, kind) || isHarmful(kind))
    );
  };
  const recent = [...new Set(lastUsed(world, token))].filter((id) => all.includes(id));
  const prepared = lastingEffectsOf(character.lastingEffects, "preparing").find(({ item }) => all.includes(item));
  return [...new Set([prepared?.item ?? [...recent, ...all].find(opens) ?? "strike", ...recent, ...all])];
}

interface VolleyAttack {
  id: string;
  name: string;
  img: string;
  mental: boolean;
}

/** A figure's strikes and shots, last used first. */
export function volleyAttacks(world: World, token: ReadonlyToken): VolleyAttack[] {
  const { actor } = token;
  if (!actor) return [];
  const character = characterWith(world, actor);
  return attackIdsOf(world, token, actor).flatMap((id) => {
    const use = maneuverUseOf(character, id);
    const power = use && powerOf(character, use.attack);
    if (!use || !power || typeof power === "string") return [];
    const fits = isHarmful(power.kind) && fitsMultipleAttack({ maneuver: use.maneuver, power });
    return fits ? [{ id, ...attackLabel(world, actor, id), mental: power.mental }] : [];
  });
}
