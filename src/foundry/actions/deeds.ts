import type { Character } from "../../rules/character/character";
import { type Deed, type DeedBar, deedBar, type DeedName, fullBar } from "../../rules/clock/deeds";
import { clockOf } from "../../rules/clock/fight";
import { diveNeeds } from "../../rules/clock/perform";
import { succeeds } from "../../rules/dice/success";
import { METRES_PER_HEX } from "../../rules/distance";
import { along } from "../../rules/geometry";
import { inchesTo } from "../../rules/melee/plan";
import { addUp } from "../../rules/total";
import { holdPrompt, levelsPrompt, pushPrompt, readHold, readPlacements, readPushes } from "../../views/clock/prompts";
import { dicePurpose } from "../../views/dice";
import { deedBarText } from "../../views/notices";
import type { Answers, PromptView } from "../../views/prompt";
import type { Translate } from "../../views/text";
import { confirm } from "../apps/confirm";
import { Prompt } from "../apps/prompt";
import { spacesAlong } from "../canvas/highlight";
import { displace } from "../canvas/move";
import { pickSpot } from "../canvas/pick";
import { cornerTowards, standingOn } from "../canvas/terrain";
import { Refusal, t } from "../messages";
import { fieldOf } from "../read/field";
import { fightOf } from "../read/footing";
import type { Command } from "../referee/intents";
import { askReferee, requireGM } from "../referee/socket";
import { asD6, showDice, throwDice } from "./dice";
import { chosenReaders } from "./post";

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

/** `step` is the moment that the user was looking at. */
export function command(combat: Combat.Implementation, what: Command, step = fightOf(combat).step): Promise<void> {
  return askReferee({ kind: "clock", combat: combat.id ?? "", step, command: what });
}

/** A bar stops a player. A GM is asked, and this says whether they went on. */
export async function overrules(bar: DeedBar): Promise<boolean> {
  const reason = deedBarText(t, bar);
  if (!game.user.isGM) throw new Refusal("barred", { reason });
  return confirm("deed.overruleTitle", t("deed.overrule", { reason }));
}

function seatedIn(combat: Combat.Implementation, id: string) {
  const field = fieldOf(combat);
  const clock = clockOf(field);
  const [fighter, seat] = [field.fighters.find((each) => each.id === id), clock.seats.find((each) => each.id === id)];
  if (!fighter || !seat) throw new Refusal("leftCombat");
  return { clock, fighter, seat };
}

/** The token is its player's to move, so their own client moves it. It stops short of a wall. */
async function dive(combat: Combat.Implementation, id: string, overruled: boolean): Promise<void> {
  const token = combat.combatants.get(id)?.token;
  const scene = token?.parent;
  if (!token || !scene) throw new Refusal("leftCombat");
  const { place } = standingOn(scene, token);
  const usual = along(place, { x: 0, y: 1 }, METRES_PER_HEX);
  const spot = await pickSpot(scene, { purpose: "dive", preview: (over) => spacesAlong(scene, place, over), usual });
  if (!spot) return;
  const now = seatedIn(combat, id);
  const inches = Math.max(1, inchesTo(place, spot));
  const bar = overruled ? null : fullBar(now.clock, now, { deed: "dive", inches, faces: [1, 1, 1] });
  if (bar && !(await overrules(bar))) return;
  const faces = asD6((await throwDice(3, dicePurpose(t, now.fighter.name, "dive"))).faces);
  await command(combat, { id, deed: { deed: "dive", inches, faces }, overrule: overruled || bar !== null });
  // After a step back the referee keeps the first dice.
  const counted = fightOf(combat).rolls.find(({ key }) => key === `${now.clock.tick}:${id}:dive`)?.faces ?? faces;
  if (!succeeds(addUp(counted), diveNeeds(now.fighter.character, inches))) return;
  await displace(token, cornerTowards(scene, token, spot));
}

/** Has a figure do something on the tracker, asking first for whatever details or dice it needs. */
export async function doDeed(combat: Combat.Implementation, id: string, name: DeedName): Promise<void> {
  requireGM();
  const { step } = fightOf(combat);
  const each = seatedIn(combat, id);
  const bar = deedBar(each.clock, each, name);
  if (bar && !(await overrules(bar))) return;
  const overrule = bar !== null;

  if (name === "dive") {
    await dive(combat, id, overrule);
  } else if (name === "interrupt" || name === "wake") {
    const { roll, faces } = await throwDice(3, dicePurpose(t, each.fighter.name, name));
    if (each.fighter.character.isPC) showDice(roll, chosenReaders(each.fighter.hidden ? "gm" : undefined).whisper);
    const deed = { deed: name, faces: asD6(faces), owed: each.seat.owed[0] ?? "" };
    await command(combat, { id, deed, overrule }, step);
  } else if (name === "hold" || name === "levels" || name === "push") {
    const { view, read } = FORMS[name];
    const submit = async (answers: Answers): Promise<boolean> => {
      const now = seatedIn(combat, id);
      const deed = read(now.fighter.character, answers);
      if (deed.deed === "push" && deed.pushes.length === 0) throw new Refusal("nothingPushed");
      const barred = overrule ? null : fullBar(now.clock, now, deed);
      if (barred && !(await overrules(barred))) return false;
      await command(combat, { id, deed, overrule: overrule || barred !== null });
      return true;
    };
    const { character } = each.fighter;
    await Prompt.open({
      figure: each.fighter,
      verb: t(`deed.${name}`),
      view: (answers) => view(t, character, answers),
      submit,
    });
  } else {
    await command(combat, { id, deed: { deed: name }, overrule }, step);
  }
}
