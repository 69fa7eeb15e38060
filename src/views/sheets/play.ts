/** The head of the sheet and of its Play tab: what a fight changes, and what to do about it. */
import { type Character, conditionsOf } from "../../rules/character/character";
import { characteristicsOf } from "../../rules/character/current";
import { combatLevels, levelsAreOn } from "../../rules/character/levels";
import { isOverloaded, liftOf } from "../../rules/character/strength";
import { STORED_LIMITS } from "../../rules/core/limits";
import { STANDARD_KEYS } from "../../rules/powers/maneuvers";
import type { Clock } from "../../rules/state/clock";
import { POOLS } from "../../rules/state/conditions";
import { recoveryBand } from "../../rules/state/knockout";
import { type Loss, worstOf } from "../../rules/state/push-loss";
import { hasBegun, pointsBack, stillLost } from "../../rules/state/push-recovery";
import { type Field, fieldMaker, when } from "../fields";
import { type LastingEffectLine, lastingEffectLines } from "../lasting-effects";
import { pushableName } from "../notices";
import type { Translate } from "../text";
import { combatValues, type CombatValueView } from "./combat-values";
import { type CurrentValuesView, currentValuesView } from "./current-values";
import { type GroupSwitch, groupSwitches, percentOf, type ReserveBar, reserveBars } from "./groups";
import type { StandardManeuver } from "./lists";
import { type PhaseView, phaseView } from "./phase";
import { type StatsView, statsView } from "./stats";
import { takedownText } from "./tier";

export interface SheetViewer {
  own: boolean;
  isGM: boolean;
  /** Names the actor that a power places, if this viewer may know it. */
  actorName?: (uuid: string) => string | undefined;
  /** The name of the object that is at hand to be thrown or swung. */
  object?: string;
  /** What they have typed in the filter. */
  filter?: string;
  /** They have put the pencils and bins away. */
  playMode?: boolean;
}

export interface PlayView {
  /** False for a crate; true for a vehicle, which is an object with a SPD. */
  acts: boolean;
  pools: (Field & { key: string; full: number; share: number })[];
  takedown: string | null;
  combatValues: CombatValueView[];
  stats: StatsView;
  phase: PhaseView | null;
  conditions: string[];
  lastingEffects: LastingEffectLine[];
  remarks: string[];
  overload: string | null;
  injuries: { id: string; text: string }[];
  current: CurrentValuesView;
  switches: GroupSwitch[];
  reserves: ReserveBar[];
  maneuvers: StandardManeuver[];
}

/** A pool that an object does not use still shows if something has changed it, so that it can be put right. */
function pools(t: Translate, character: Character, acts: boolean): PlayView["pools"] {
  const { stored } = character;
  const full = characteristicsOf(character);
  const used = { stun: !stored.inanimate || stored.stun.value <= 0, body: true, end: acts };
  return POOLS.filter((pool) => used[pool] || stored[pool].value !== full[pool]).map((pool) => ({
    ...fieldMaker(t).number(`${pool}.value`, stored[pool].value, STORED_LIMITS.pool),
    key: pool,
    full: full[pool],
    share: percentOf(stored[pool].value, full[pool]),
  }));
}

function remarks(t: Translate, character: Character): string[] {
  const { stored, ruleset, phaseState } = character;
  const onChart = stored.stun.value <= 0 && !(phaseState && ruleset.house.knockout);
  const band = onChart ? t(`band.${recoveryBand(stored.stun.value, characteristicsOf(character).rec, ruleset)}`) : "";
  return [
    ...when(onChart, t("report.line.stillDown", { band })),
    ...when(combatLevels(character).length > 0 && !levelsAreOn(character), t("sheet.levelsOff")),
  ];
}

function injuries(t: Translate, character: Character): PlayView["injuries"] {
  const { losses, now } = character;
  const { rec } = characteristicsOf(character);
  const wording = ({ grade }: Loss): string =>
    grade === "momentary" || grade === "extended" ? "sheet.loss" : "sheet.lossOutright";
  return stillLost(losses, rec, now).map((loss) => ({
    id: loss.id,
    text: t(hasBegun(loss, now) ? wording(loss) : "sheet.lossToCome", {
      name: pushableName(t, loss),
      back: t(`loss.${worstOf([loss.grade])}.back`),
      now: pointsBack(loss, rec, now),
      points: loss.points,
    }),
  }));
}

/** A catch has its button beside whoever is falling, and there is no swing without an object. */
function maneuvers(t: Translate, { object: name }: SheetViewer): PlayView["maneuvers"] {
  return STANDARD_KEYS.filter((key) => key !== "catch" && (key !== "swing" || name !== undefined)).map((key) => ({
    key,
    label:
      name !== undefined && (key === "hurl" || key === "swing")
        ? t(`withObject.${key}`, { name })
        : t(`maneuver.${key}`),
  }));
}

export function playView(t: Translate, character: Character, viewer: SheetViewer, clock: Clock | null): PlayView {
  const { stored } = character;
  const acts = !stored.inanimate || characteristicsOf(character).spd > 0;
  return {
    acts,
    pools: pools(t, character, acts),
    takedown: takedownText(t, character),
    combatValues: combatValues(t, character, acts || character.items.attack.length > 0),
    stats: statsView(t, character, acts),
    phase: acts ? phaseView(t, character, clock) : null,
    conditions: conditionsOf(character).map((condition) => t(`status.${condition}`)),
    lastingEffects: lastingEffectLines(t, character, viewer),
    remarks: remarks(t, character),
    overload: isOverloaded(character) ? t("sheet.overloaded", { load: stored.load, lift: liftOf(character) }) : null,
    injuries: injuries(t, character),
    current: currentValuesView(t, character, acts),
    switches: groupSwitches(t, character),
    reserves: reserveBars(t, character),
    maneuvers: when(acts, ...maneuvers(t, viewer)),
  };
}
