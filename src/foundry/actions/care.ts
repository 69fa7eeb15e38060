/** Recovering, pushing and resting, from a sheet. On the speed chart the first two are deeds like any other. */
import { conditionsOf } from "../../rules/character/character";
import { unconsciousness } from "../../rules/character/conditions";
import { pushesBar } from "../../rules/clock/deeds";
import { asPushed } from "../../rules/clock/perform";
import { diceForPush, pushOffChart } from "../../rules/push/exertion";
import { goodRest, takeRecovery } from "../../rules/recovery/recovery";
import { pushPrompt, readPushes } from "../../views/clock/prompts";
import { dicePurpose } from "../../views/dice";
import type { Answers } from "../../views/prompt";
import { Prompt } from "../apps/prompt";
import { subjectOf } from "../canvas/tokens";
import { Refusal, t } from "../messages";
import { characterOf, stateOf } from "../read/character";
import { placeOf } from "../read/footing";
import { writeState } from "../write";
import { doDeed, overrules } from "./deeds";
import { diceTray } from "./dice";
import { postReport } from "./post";

/** Someone who is down recovers only as time passes, unless the GM says otherwise. */
async function isAble(actor: Actor.Implementation): Promise<boolean> {
  const condition = unconsciousness(conditionsOf(characterOf(actor)));
  return !condition || overrules({ code: "incapable", values: { condition } });
}

export async function recover(actor: Actor.Implementation): Promise<void> {
  const place = placeOf(actor);
  if (place) return doDeed(place.combat, place.id, "recover");
  if (!(await isAble(actor))) return;
  const state = stateOf(actor);
  await writeState(actor, state, takeRecovery(state, game.time.worldTime));
}

export async function rest(actor: Actor.Implementation): Promise<void> {
  const state = stateOf(actor);
  await writeState(actor, state, goodRest(state));
}

async function strain(actor: Actor.Implementation, answers: Answers): Promise<boolean> {
  const character = characterOf(actor);
  const asked = readPushes(character, answers);
  if (asked.length === 0) throw new Refusal("nothingPushed");
  const bar = pushesBar({ character }, asked);
  if (bar && !(await overrules(bar))) return false;

  const pushes = asPushed(character, asked);
  const needed = diceForPush(character, pushes);
  const { roll, rolls } = diceTray();
  const subject = subjectOf(actor);
  const faces = {
    risk: await roll(needed.risk, dicePurpose(t, subject.name, "risk")),
    burn: await roll(needed.burn, dicePurpose(t, subject.name, "burn")),
  };
  const [before, key] = [stateOf(actor), foundry.utils.randomID()];
  const { state, lines } = pushOffChart(
    before,
    { subject, pushes, faces: faces.risk, key, at: character.now },
    faces.burn,
  );
  await writeState(actor, before, state);
  // A whisper with dice still shows as a placeholder, which would betray a hidden figure.
  await postReport({ title: "push", tick: 0, lines }, {}, subject.hidden ? [] : rolls);
  return true;
}

export async function push(actor: Actor.Implementation): Promise<void> {
  const place = placeOf(actor);
  if (place) return doDeed(place.combat, place.id, "push");
  if (!(await isAble(actor))) return;
  await Prompt.open({
    figure: subjectOf(actor),
    verb: t("deed.push"),
    view: (answers) => pushPrompt(t, characterOf(actor), answers),
    submit: (answers) => strain(actor, answers),
  });
}
