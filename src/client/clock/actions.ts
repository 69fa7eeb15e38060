/** What a figure does on the speed chart, apart from attacking. */
import type { ClockCommand } from "../../referee/intents";
import type { Character } from "../../rules/character/character";
import { type Deed, deedBar, type DeedName, fullBar } from "../../rules/clock/actions";
import { diveNeeds } from "../../rules/clock/perform";
import { asD6 } from "../../rules/dice/dice";
import { succeeds } from "../../rules/dice/success";
import { METRES_PER_HEX } from "../../rules/core/distance";
import { along } from "../../rules/core/geometry";
import { inchesTo } from "../../rules/attack/melee";
import { addUp } from "../../rules/core/total";
import { holdPrompt, levelsPrompt, pushPrompt, readHold, readPlacements, readPushes } from "../../views/clock/prompts";
import { dicePurpose } from "../../views/dice";
import type { Answers, PromptView } from "../../views/prompt";
import type { Translate } from "../../views/text";
import type { ReadonlyCombat, World } from "../../world/documents";
import { encounterOf, type OnClock, onClock } from "../../world/encounter";
import { chosenReaders } from "../../world/messages";
import { Refusal } from "../../world/refusal";
import { spacesAlong } from "../../world/spaces";
import { cornerTowards, figureOnMap } from "../../world/terrain";
import type { Client } from "../client";
import { overrules } from "../overrule";

interface Form {
  view: (t: Translate, character: Character, answers: Answers) => PromptView;
  read: (character: Character, answers: Answers) => Deed;
}

const FORMS: Record<"hold" | "levels" | "push", Form> = {
  hold: { view: holdPrompt, read: (_character, answers) => ({ deed: "hold", hold: readHold(answers) }) },
  levels: {
    view: levelsPrompt,
    read: (character, answers) => ({ deed: "levels", levels: readPlacements(character, answers) }),
  },
  push: { view: pushPrompt, read: (character, answers) => ({ deed: "push", pushes: readPushes(character, answers) }) },
};

/** Who is to act, and whether the GM has already overruled a restriction on it. */
interface Turn {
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
async function dive(client: Client, { combat, id, overrule }: Turn): Promise<void> {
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
  const bar = overrule ? null : fullBar(diver.clock, diver, { deed: "dive", inches, faces: [1, 1, 1] });
  if (bar && !(await overrules(client, bar))) return;
  const faces = asD6((await client.roll(3, dicePurpose(world.t, diver.fighter.name, "dive"))).faces);
  await commandClock(client, combat, { id, deed: { deed: "dive", inches, faces }, overrule: overrule || bar !== null });
  // After a step back the referee keeps the first dice.
  const counted = combat.fight.rolls.find(({ key }) => key === `${diver.clock.tick}:${id}:dive`)?.faces ?? faces;
  if (!succeeds(addUp(counted), diveNeeds(diver.fighter.character, inches))) return;
  await client.write({ kind: "moveToken", token: token.uuid, corner: cornerTowards(world, token, spot) });
}

async function askDetails(client: Client, { combat, id, overrule }: Turn, name: keyof typeof FORMS): Promise<void> {
  const { world } = client;
  const { view, read } = FORMS[name];
  const { fighter } = stillOnClock(world, combat, id);
  await client.prompt({
    figure: fighter,
    verb: world.t(`deed.${name}`),
    view: (answers) => view(world.t, fighter.character, answers),
    submit: async (answers) => {
      const acting = stillOnClock(world, combat, id);
      const deed = read(acting.fighter.character, answers);
      if (deed.deed === "push" && deed.pushes.length === 0) throw new Refusal(world.t, "nothingPushed");
      const bar = overrule ? null : fullBar(acting.clock, acting, deed);
      if (bar && !(await overrules(client, bar))) return false;
      await commandClock(client, combat, { id, deed, overrule: overrule || bar !== null });
      return true;
    },
  });
}

/** Has a figure do something on the tracker, asking first for whatever details or dice it needs. */
export async function takeAction(client: Client, combat: ReadonlyCombat, id: string, name: DeedName): Promise<void> {
  const { world } = client;
  if (!world.gmConnected) throw new Refusal(world.t, "noGMForClock");
  const { step } = combat.fight;
  const acting = stillOnClock(world, combat, id);
  const bar = deedBar(acting.clock, acting, name);
  if (bar && !(await overrules(client, bar))) return;
  const overrule = bar !== null;

  if (name === "dive") return dive(client, { combat, id, overrule });
  if (name === "hold" || name === "levels" || name === "push")
    return askDetails(client, { combat, id, overrule }, name);
  if (name !== "interrupt" && name !== "wake") {
    return commandClock(client, combat, { id, deed: { deed: name }, overrule }, step);
  }
  const { fighter, seat } = acting;
  const dice = await client.roll(3, dicePurpose(world.t, fighter.name, name));
  if (fighter.character.isPC) client.showDice(dice, chosenReaders(world, fighter.hidden).whisper);
  const deed = { deed: name, faces: asD6(dice.faces), owed: seat.owed[0] ?? "" };
  await commandClock(client, combat, { id, deed, overrule }, step);
}
