/** The speed chart in the Combat tab: what it shows, and its buttons. */
import { CLOCK_MOVES } from "../../referee/intents";
import { ACTION_NAMES } from "../../rules/clock/actions";
import { ARRANGEMENTS, type Fighter } from "../../rules/clock/fighter";
import { isOneOf } from "../../rules/core/one-of";
import { powerUseOf } from "../../views/clock/powers";
import { trackerView } from "../../views/clock/tracker";
import { standsInDarkness } from "../../world/darkness";
import type { ReadonlyCombat, World } from "../../world/documents";
import { arrangementOf, encounterOf } from "../../world/encounter";
import { actorInCombat } from "../../world/phase";
import { identify, withKnownNames } from "../../world/secrets";
import { owns } from "../../world/tokens";
import { openCatch } from "../attack/catch";
import { attackFromTracker } from "../attack/from-tracker";
import { openVolley } from "../attack/open";
import { modifyCv } from "../character/cv-modifier";
import { pressLastingEffect } from "../character/lasting-effects";
import { search } from "../character/search";
import { usePowerOnTracker } from "../character/tracker-powers";
import type { Client, Dataset } from "../client";
import { commandClock, takeAction } from "../clock/actions";
import { pressOnCard } from "./card";
import { lastResult } from "./last-result";

/** What keeps a figure from the players, unless the GM has hidden it. */
function veilOf({ combatants }: ReadonlyCombat, fighter: Fighter): Fighter["veiledBy"] {
  const combatant = fighter.hidden ? combatants.find(({ id }) => id === fighter.id) : undefined;
  if (!combatant?.token || combatant.hidden || combatant.token.hidden) return undefined;
  return standsInDarkness(combatant.token) ? "darkness" : "invisibility";
}

/** A fighter as this user knows it. The view leaves out those who are hidden. */
function asKnown(world: World, combat: ReadonlyCombat, fighter: Fighter): Fighter {
  const { name, img, concealed, owned } = identify(world, { ...fighter, token: fighter.who });
  const isPerceived =
    fighter.hidden && !concealed && !owned && combat.combatants.some(({ id, hidden }) => id === fighter.id && !hidden);
  return {
    ...fighter,
    name,
    img,
    hidden: fighter.hidden && !isPerceived,
    veiledBy: veilOf(combat, fighter),
    character: withKnownNames(world, fighter.character),
  };
}

export function trackerContext(world: World, combat: ReadonlyCombat): object {
  const { user } = world;
  const encounter = encounterOf(world, combat);
  const idsWith = (level: "OBSERVER" | "OWNER"): Set<string> =>
    new Set(combat.combatants.filter(({ token }) => token?.actor?.permits(user, level)).map(({ id }) => id));
  const viewer = { isGM: user.isGM, owned: idsWith("OWNER"), observed: idsWith("OBSERVER") };
  const fighters = encounter.fighters.map((fighter) => asKnown(world, combat, fighter));
  return {
    ...trackerView(world.t, { ...encounter, fighters }, viewer),
    last: lastResult(world, combat),
    isGM: user.isGM,
    step: combat.fight.step,
    noGM: !world.gmConnected,
  };
}

/** Switches one of the GM's arrangements for a Combatant, such as splitting it off its squad. */
function arrange(
  client: Client,
  combat: ReadonlyCombat,
  id: string,
  key: (typeof ARRANGEMENTS)[number],
): Promise<void> {
  const own = arrangementOf(combat.arrangements, id);
  const present = combat.combatants.map((combatant) => combatant.id);
  const others = combat.arrangements.filter((other) => other.id !== id && present.includes(other.id));
  return client.write({ kind: "arrange", combat: combat.id, arrangements: [...others, { ...own, [key]: !own[key] }] });
}

export async function pressOnTracker(client: Client, combat: ReadonlyCombat, button: Dataset): Promise<void> {
  const { user, canvas } = client.world;
  const { id = "", actionName, move, step, lastingEffect, volley, power, attack, cvModifier } = button;
  if (button.card) return pressOnCard(client, button.card, button);
  const actor = actorInCombat(combat, id);
  if (lastingEffect && actor && owns(user, actor)) return pressLastingEffect(client, actor, button);
  if (power && owns(user, actor)) return usePowerOnTracker(client, combat, id, powerUseOf(button.use, power));
  if (cvModifier && actor && user.isGM) return modifyCv(client, actor, cvModifier);
  const token = combat.combatants.find((combatant) => combatant.id === id)?.token;
  if (attack && token) return attackFromTracker(client, token, attack);
  if (button.catch && token) return openCatch(client, token);
  if (button.search && token && owns(user, actor)) return search(client, token);
  if (isOneOf(ACTION_NAMES, actionName)) return takeAction(client, combat, id, actionName);
  if (isOneOf(CLOCK_MOVES, move)) return commandClock(client, combat, move, Number(step));
  if (isOneOf(ARRANGEMENTS, button.arrange) && user.isGM) return arrange(client, combat, id, button.arrange);
  if (!volley) return;
  const members = combat.combatants.filter((combatant) => volley.split(",").includes(combatant.id));
  const shooters = members.flatMap((member) => member.token ?? []);
  return openVolley(client, shooters, null, canvas.targeted);
}
