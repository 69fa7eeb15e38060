/**
 * What an owner does to their own figure outside a card or the clock. It goes through the referee's queue, so that it
 * cannot cross a hit. With no GM connected there is nothing to cross, and the owner carries it out.
 */
import { pushOffChart } from "../rules/clock/exertion";
import { replaceLastingEffects } from "../rules/state/expiry";
import type { FigureState } from "../rules/state/figure";
import { withoutLastingEffect } from "../rules/state/lasting-effect-actions";
import { goodRest, takeRecovery } from "../rules/state/recovery";
import { applyDiff, diffBetween } from "../rules/state/state-diff";
import { stateOf } from "../world/character";
import type { ReadonlyUser, World } from "../world/documents";
import { lagOf } from "../world/phase";
import { Refusal } from "../world/refusal";
import { owns } from "../world/tokens";
import { type Decision, writeState } from "../world/writes";
import type { FigureChange, IntentOf } from "./intents";

/** The owner's client posts the report of a push, with its dice. */
const NOBODY = { who: "", name: "", hidden: true };

function afterChange(state: FigureState, change: FigureChange, now: number): FigureState {
  const { lastingEffects } = state;
  switch (change.kind) {
    case "recover":
      return takeRecovery(state, now);
    case "rest":
      return goodRest(state);
    case "push":
      return pushOffChart(state, { ...change, subject: NOBODY, faces: change.risk, at: now }, change.burn).state;
    case "cure":
      return { ...state, losses: state.losses.filter(({ id }) => id !== change.loss) };
    case "reload":
      return { ...state, spent: state.spent.filter(({ item }) => item !== change.item) };
    case "begin":
      return {
        ...state,
        lastingEffects: [...lastingEffects.filter(({ id }) => id !== change.effect.id), change.effect],
      };
    case "end": {
      const ended = lastingEffects.find(({ id }) => id === change.effect);
      return ended ? replaceLastingEffects(state, withoutLastingEffect(lastingEffects, ended)) : state;
    }
  }
}

export function* changeFigure(
  world: World,
  { actor: uuid, change }: IntentOf<"figure">,
  sender: ReadonlyUser,
): Decision {
  const actor = world.actor(uuid);
  if (!actor) throw new Refusal(world.t, "tokenGone");
  if (!owns(sender, actor)) throw new Refusal(world.t, "notYourFigure", { name: actor.tokenName });
  const before = stateOf(actor);
  const after = afterChange(before, change, world.now);
  const diff = diffBetween(before, after, { id: change.kind, at: world.now - lagOf(world, actor) });
  yield* writeState(actor, before, { ...after, journal: diff ? applyDiff(before, diff).journal : before.journal });
}
