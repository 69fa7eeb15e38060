/**
 * What an owner does to their own figure outside a card or the clock. It goes through the referee's queue, so that it
 * cannot cross a hit. With no GM connected there is nothing to cross, and the owner carries it out.
 */
import { clipsKey } from "../rules/character/owned-powers";
import { pushOffChart, type Working } from "../rules/clock/exertion";
import { isPowerUse, type PowerUse, usePower } from "../rules/clock/power-use";
import { diceSourceOf, DiceWanted, type NamedRoll } from "../rules/dice/source";
import { replaceLastingEffects } from "../rules/state/expiry";
import type { FigureState } from "../rules/state/figure";
import { withoutLastingEffect } from "../rules/state/lasting-effect-actions";
import { goodRest, takeRecovery } from "../rules/state/recovery";
import { applyDiff, diffBetween } from "../rules/state/state-diff";
import { characterWith, stateOf } from "../world/character";
import type { ReadonlyActor, ReadonlyUser, World } from "../world/documents";
import { reportMessage } from "../world/messages";
import { lagOf } from "../world/phase";
import { Refusal } from "../world/refusal";
import { owns } from "../world/tokens";
import { type Decision, rollDice, writeState } from "../world/writes";
import type { FigureChange, IntentOf } from "./intents";
import { place } from "./placing";
import { planPlacing } from "./placing-plan";
import { followPowers } from "./powers";

/** The owner's client posts the report of a push, with its dice. */
const NOBODY = { who: "", name: "", hidden: true };

function afterChange(state: FigureState, change: Exclude<FigureChange, PowerUse>, now: number): FigureState {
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
      return {
        ...state,
        spent: state.spent.filter(({ item }) => item !== change.item && item !== clipsKey(change.item)),
      };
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

/** Works a use of a power out, rolling whatever dice it turns out to need. */
function* afterUse(world: World, actor: ReadonlyActor, use: PowerUse): Decision<Working & { worked: boolean }> {
  const character = characterWith(world, actor);
  const state = stateOf(world, actor, character);
  // Only its owners and the GM read the report.
  const subject = { who: actor.token?.uuid ?? actor.uuid, name: actor.token?.name ?? actor.name, hidden: false };
  const rolls: NamedRoll[] = [];
  for (;;) {
    const working: Working = { character, state, subject, now: world.now, lines: [], roll: diceSourceOf(rolls) };
    try {
      const worked = usePower(working, use);
      return { ...working, worked };
    } catch (error) {
      if (!(error instanceof DiceWanted)) throw error;
      rolls.push({ key: error.key, faces: yield* rollDice(error.count) });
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
  const placing = change.kind === "place" ? planPlacing(world, actor, change, sender) : null;
  const before = stateOf(world, actor);
  const {
    state: after,
    lines,
    worked,
  } = isPowerUse(change)
    ? yield* afterUse(world, actor, change)
    : { state: afterChange(before, change, world.now), lines: [], worked: false };
  const diff = diffBetween(before, after, { id: change.kind, at: world.now - lagOf(world, actor) });
  yield* writeState(actor, before, { ...after, journal: diff ? applyDiff(before, diff).journal : before.journal });
  yield* followPowers(world, actor);
  if (placing && worked) yield* place(world, placing);
  if (lines.length > 0)
    yield { kind: "postMessage", message: reportMessage(world, { title: "power", tick: 0, lines }) };
}
