/** What a figure does on the speed chart, apart from attacking. */
import type { ClockCommand } from "../../referee/intents";
import { inchesTo } from "../../rules/attack/melee";
import type { Character } from "../../rules/character/character";
import { type Action, type ActionName, actionRestriction, fullRestriction } from "../../rules/clock/actions";
import { diveNeeds } from "../../rules/clock/perform";
import { METRES_PER_HEX } from "../../rules/core/distance";
import { along } from "../../rules/core/geometry";
import { addUp } from "../../rules/core/total";
import { asD6 } from "../../rules/dice/dice";
import { clockDiceKey } from "../../rules/dice/keys";
import { succeeds } from "../../rules/dice/success";
import {
  holdPrompt,
  levelsPrompt,
  pushPrompt,
  readHold,
  readLevelAllocations,
  readPushes,
} from "../../views/clock/prompts";
import { dicePurpose } from "../../views/dice";
import type { Answers, PromptView } from "../../views/prompt";
import type { Translate } from "../../views/text";
import type { ReadonlyActor, ReadonlyCombat, World } from "../../world/documents";
import { encounterOf, type OnClock, onClock } from "../../world/encounter";
import { chosenReaders } from "../../world/messages";
import { combatantOf } from "../../world/phase";
import { Refusal } from "../../world/refusal";
import { spacesAlong } from "../../world/spaces";
import { cornerTowards, figureOnMap } from "../../world/terrain";
import type { Client } from "../client";
import { overrules } from "../overrule";

interface Form {
  view: (t: Translate, character: Character, answers: Answers) => PromptView;
  read: (character: Character, answers: Answers) => Action;
}

const FORMS: Record<"hold" | "levels" | "push", Form> = {
  hold: { view: holdPrompt, read: (_character, answers) => ({ kind: "hold", hold: readHold(answers) }) },
  levels: {
    view: levelsPrompt,
    read: (character, answers) => ({ kind: "levels", levels: readLevelAllocations(character, answers) }),
  },
  push: { view: pushPrompt, read: (character, answers) => ({ kind: "push", pushes: readPushes(character, answers) }) },
};

/** Who is to act, and whether the GM has already overruled a restriction on it. */
interface Acting {
  combat: ReadonlyCombat;
  id: string;
  overrule: boolean;
}

/** Asks the referee to move the clock, or to take an action on it. `step` is the moment that the user was looking at. */
export function commandClock(
  client: Client,
  combat: ReadonlyCombat,
  command: ClockCommand,
  step = combat.fight.step,
): Promise<void> {
  return client.askReferee({ kind: "clock", combat: combat.id, step, command });
}

function stillOnClock(world: World, combat: ReadonlyCombat, id: string): OnClock {
  const acting = onClock(encounterOf(world, combat), id);
  if (!acting) throw new Refusal(world.t, "leftCombat");
  return acting;
}

/** A Dive for Cover. The token is its player's to move, so their own client moves it. It stops short of a wall. */
async function dive(client: Client, { combat, id, overrule }: Acting): Promise<void> {
  const { world } = client;
  const token = combat.combatants.find((combatant) => combatant.id === id)?.token;
  if (!token) throw new Refusal(world.t, "leftCombat");
  const { place } = figureOnMap(token);
  const spot = await client.pickSpot(token.scene, {
    purpose: "dive",
    preview: (over) => spacesAlong(token.scene, place, over),
    usual: along(place, { x: 0, y: 1 }, METRES_PER_HEX),
  });
  if (!spot) return;

  const diver = stillOnClock(world, combat, id);
  const inches = Math.max(1, inchesTo(place, spot));
  const restriction = overrule ? null : fullRestriction(diver.clock, diver, { kind: "dive", inches, faces: [1, 1, 1] });
  if (restriction && !(await overrules(client, restriction))) return;
  const faces = asD6((await client.roll(3, dicePurpose(world.t, diver.fighter.name, "dive"))).faces);
  await commandClock(client, combat, {
    id,
    action: { kind: "dive", inches, faces },
    overrule: overrule || restriction !== null,
  });
  // After a step back the referee keeps the first dice.
  const counted =
    combat.fight.rolls.find(({ key }) => key === clockDiceKey(diver.clock.tick, id, "dive"))?.faces ?? faces;
  if (!succeeds(addUp(counted), diveNeeds(diver.fighter.character, inches))) return;
  await client.write({ kind: "moveToken", token: token.uuid, corner: cornerTowards(world, token, spot) });
}

async function askDetails(client: Client, { combat, id, overrule }: Acting, name: keyof typeof FORMS): Promise<void> {
  const { world } = client;
  const { view, read } = FORMS[name];
  const { fighter } = stillOnClock(world, combat, id);
  await client.prompt({
    figure: fighter,
    verb: world.t(`action.${name}`),
    view: (answers) => view(world.t, fighter.character, answers),
    submit: async (answers) => {
      const acting = stillOnClock(world, combat, id);
      const action = read(acting.fighter.character, answers);
      if (action.kind === "push" && action.pushes.length === 0) throw new Refusal(world.t, "nothingPushed");
      const restriction = overrule ? null : fullRestriction(acting.clock, acting, action);
      if (restriction && !(await overrules(client, restriction))) return false;
      await commandClock(client, combat, { id, action, overrule: overrule || restriction !== null });
      return true;
    },
  });
}

/** Has a figure pick up the focus that this lasting effect says it has lost. */
export async function pickUpOnClock(
  client: Client,
  combat: ReadonlyCombat,
  id: string,
  lastingEffect: string,
): Promise<void> {
  const { world } = client;
  if (!world.gmConnected) throw new Refusal(world.t, "noGMForClock");
  const { step } = combat.fight;
  const acting = stillOnClock(world, combat, id);
  const restriction = actionRestriction(acting.clock, acting, "pickUp");
  if (restriction && !(await overrules(client, restriction))) return;
  const action = { kind: "pickUp", lastingEffect } as const;
  await commandClock(client, combat, { id, action, overrule: restriction !== null }, step);
}

/** Begins an attack with Extra Time, which ends the figure's Phase. False if the GM thinks better of overruling. */
export async function prepareAttack(client: Client, actor: ReadonlyActor, item: string): Promise<boolean> {
  const { world } = client;
  if (!world.gmConnected) throw new Refusal(world.t, "noGMForClock");
  const combatant = combatantOf(world, actor);
  if (!combatant) throw new Refusal(world.t, "leftCombat");
  const { combat, id } = combatant;
  const { step } = combat.fight;
  const acting = stillOnClock(world, combat, id);
  const action = { kind: "prepare", item } as const;
  const restriction = fullRestriction(acting.clock, acting, action);
  if (restriction && !(await overrules(client, restriction))) return false;
  await commandClock(client, combat, { id, action, overrule: restriction !== null }, step);
  return true;
}

/** Has a figure do something on the tracker, asking first for whatever details or dice it needs. */
export async function takeAction(client: Client, combat: ReadonlyCombat, id: string, name: ActionName): Promise<void> {
  const { world } = client;
  if (!world.gmConnected) throw new Refusal(world.t, "noGMForClock");
  const { step } = combat.fight;
  const acting = stillOnClock(world, combat, id);
  const restriction = actionRestriction(acting.clock, acting, name);
  if (restriction && !(await overrules(client, restriction))) return;
  const overrule = restriction !== null;

  if (name === "dive") return dive(client, { combat, id, overrule });
  if (name === "hold" || name === "levels" || name === "push")
    return askDetails(client, { combat, id, overrule }, name);
  if (name !== "interrupt" && name !== "wake") {
    return commandClock(client, combat, { id, action: { kind: name }, overrule }, step);
  }
  const { fighter, combatantState } = acting;
  const dice = await client.roll(3, dicePurpose(world.t, fighter.name, name));
  if (fighter.character.isPC) client.showDice(dice, chosenReaders(world, fighter.hidden).whisper);
  const action = { kind: name, faces: asD6(dice.faces), owed: combatantState.owed[0] ?? "" };
  await commandClock(client, combat, { id, action, overrule }, step);
}
