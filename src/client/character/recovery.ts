/** Recovering, pushing and resting, from a sheet. On the speed chart the first two are actions like any other. */
import { conditionsOf } from "../../rules/character/character";
import { pushRestrictionOf } from "../../rules/clock/actions";
import { diceForPush, pushOffChart } from "../../rules/clock/exertion";
import { asPushed } from "../../rules/clock/perform";
import { asD6 } from "../../rules/dice/dice";
import { unconsciousness } from "../../rules/state/conditions";
import { pushPrompt, readPushes } from "../../views/clock/prompts";
import { dicePurpose } from "../../views/dice";
import type { Answers } from "../../views/prompt";
import { characterOf, stateOf } from "../../world/character";
import type { ReadonlyActor } from "../../world/documents";
import { reportMessage } from "../../world/messages";
import { combatantOf } from "../../world/phase";
import { Refusal } from "../../world/refusal";
import type { RolledDice } from "../../world/writes";
import type { Client } from "../client";
import { takeAction } from "../clock/actions";
import { overrules } from "../overrule";
import { subjectOf } from "../selection";
import { changeOwnFigure } from "./change";

/** Someone who is down recovers only as time passes, unless the GM says otherwise. */
async function isAble(client: Client, actor: ReadonlyActor): Promise<boolean> {
  const condition = unconsciousness(conditionsOf(characterOf(client.world, actor)));
  return !condition || overrules(client, { code: "incapable", values: { condition } });
}

export async function recover(client: Client, actor: ReadonlyActor): Promise<void> {
  const combatant = combatantOf(client.world, actor);
  if (combatant) return takeAction(client, combatant.combat, combatant.id, "recover");
  if (!(await isAble(client, actor))) return;
  await changeOwnFigure(client, actor, { kind: "recover" });
}

export function rest(client: Client, actor: ReadonlyActor): Promise<void> {
  return changeOwnFigure(client, actor, { kind: "rest" });
}

/** Gives back one power that was lost to a push, whatever its grade. */
export function cure(client: Client, actor: ReadonlyActor, lossId: string): Promise<void> {
  return changeOwnFigure(client, actor, { kind: "cure", loss: lossId });
}

async function pushNow(client: Client, actor: ReadonlyActor, answers: Answers): Promise<boolean> {
  const { world } = client;
  const character = characterOf(world, actor);
  const asked = readPushes(character, answers);
  if (asked.length === 0) throw new Refusal(world.t, "nothingPushed");
  const restriction = pushRestrictionOf({ character }, asked);
  if (restriction && !(await overrules(client, restriction))) return false;

  const pushes = asPushed(character, asked);
  const needed = diceForPush(character, pushes);
  const subject = subjectOf(world, actor);
  const roll = async (purpose: "risk" | "burn"): Promise<RolledDice> =>
    needed[purpose] > 0 ? client.roll(needed[purpose], dicePurpose(world.t, subject.name, purpose)) : { faces: [] };
  const risk = await roll("risk");
  const burn = await roll("burn");

  const key = client.randomId();
  const { lines } = pushOffChart(
    stateOf(world, actor),
    { subject, pushes, faces: risk.faces, key, at: world.now },
    burn.faces,
  );
  await changeOwnFigure(client, actor, { kind: "push", pushes, risk: asD6(risk.faces), burn: asD6(burn.faces), key });
  // A whisper with dice still shows as a placeholder, which would betray a hidden figure.
  const shown = subject.hidden ? [] : [risk, burn].filter(({ faces }) => faces.length > 0);
  await client.post(reportMessage(world, { title: "push", tick: 0, lines }, {}, shown));
  return true;
}

/** Asks how far to push STR, movement and defenses. */
export async function push(client: Client, actor: ReadonlyActor): Promise<void> {
  const { world } = client;
  const combatant = combatantOf(world, actor);
  if (combatant) return takeAction(client, combatant.combat, combatant.id, "push");
  if (!(await isAble(client, actor))) return;
  await client.prompt({
    figure: subjectOf(world, actor),
    verb: world.t("action.push"),
    view: (answers) => pushPrompt(world.t, characterOf(world, actor), answers),
    submit: (answers) => pushNow(client, actor, answers),
  });
}
