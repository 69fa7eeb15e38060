import { type Character, conditionsOf, hasStance } from "../../rules/character/character";
import { currentDcv } from "../../rules/character/dcv";
import { movableLevels, placementOf } from "../../rules/character/levels";
import { bestDefensive } from "../../rules/character/maneuver-uses";
import { bandOfMoves, halvesLeft, isAtNoncombatSpeed, movesInPhase } from "../../rules/character/movement";
import { isOverloaded } from "../../rules/character/strength";
import { type ActionName, actionRestriction, openActions } from "../../rules/clock/actions";
import { type Fighter, isBystander } from "../../rules/clock/fighter";
import { phaseAfter, segmentOf } from "../../rules/core/speed-chart";
import type { Clock, CombatantState } from "../../rules/state/clock";
import { wakeNeeds } from "../../rules/state/knockout";
import { lastingEffectsOf } from "../../rules/state/lasting-effects";
import { isOut } from "../../rules/state/recovery";
import { type LastingEffectLine, lastingEffectLines } from "../lasting-effects";
import { byRange, placedLevelsText } from "../levels";
import { actionRestrictionText, pushableName } from "../notices";
import { counted, type Translate } from "../text";
import { attacksView, type AttacksView } from "./attacks";
import { cvModifierButtons } from "./cv-modifier";
import { movementTags } from "./movement";
import { defenseAborts, type PowerButton, powersView, type PowersView } from "./powers";

export interface FigureViewer {
  isGM: boolean;
  owned: ReadonlySet<string>;
  observed: ReadonlySet<string>;
  started: boolean;
  /** Plays a Martial Artist, who can tell one held maneuver from another. */
  knowsManeuvers: boolean;
}

export interface FigureView {
  id: string;
  name: string;
  img: string;
  up: boolean;
  out: boolean;
  /** Whether this user may open its sheet. */
  sheet: boolean;
  /** Unfolded without being asked. */
  open: boolean;
  halves: { left: number; label: string } | null;
  numbers: { stun: number; end: number; dcv: string; working: string } | null;
  conditions: string[];
  tags: string[];
  lastingEffects: LastingEffectLine[];
  actions: { action: string; label: string; restriction: string | null }[];
  /** The attack with Extra Time that goes off at this stop. */
  prepared: { item: string; label: string } | null;
  /** It may spend half a Phase looking for the unseen. */
  searches: boolean;
  /** It is falling, and this user has someone who might catch it. */
  catchable: boolean;
  attacks: AttacksView | null;
  aborts: PowerButton[];
  powers: PowersView | null;
  cvModifiers: { key: string; label: string; title: string }[];
  arrangements: { key: string; label: string }[];
}

function holdTag(t: Translate, { hold }: CombatantState, own: boolean, knowsManeuvers: boolean): string[] {
  if (!hold) return [];
  const maneuver = hold.maneuver && (own || knowsManeuvers) ? [hold.maneuver] : [];
  return [[t(`hold.seen.${hold.kind}`), ...maneuver, ...(own && hold.trigger ? [hold.trigger] : [])].join(" · ")];
}

/** Why a Phase that the chart seems to give is skipped. */
function skippedPhaseTags(t: Translate, { tick }: Clock, combatantState: CombatantState): string[] {
  const { spd, change, forfeited, phase, used } = combatantState;
  if (spd === 0) return change && change.until > tick ? [] : [t("tracker.tag.noPhases")];
  if (change) return [t("tracker.tag.speedChange", { from: change.from, spd, segment: segmentOf(change.resumes) })];
  if (forfeited === tick) return [t("tracker.tag.forfeited")];
  const first = phase === 0 ? phaseAfter(spd, tick - 1) : null;
  return first !== null && first <= used ? [t("tracker.tag.latecomer", { segment: segmentOf(first) })] : [];
}

function privateTags(
  t: Translate,
  { character, state, hidden, veiledBy }: Fighter,
  combatantState: CombatantState,
  up: boolean,
): string[] {
  const levels = movableLevels(character).map((item) => placementOf(character, item));
  const tooFar = bandOfMoves(character, movesInPhase(character)) === "beyond";
  const flags = {
    [veiledBy ?? "hidden"]: hidden,
    noRoll:
      up && state.pools.stun <= 0 && combatantState.stance.includes("shookOff") && combatantState.owed.length === 0,
    noncombat: isAtNoncombatSpeed(character),
    tooFar: up && tooFar,
    overloaded: isOverloaded(character),
  };
  return [
    ...Object.entries(flags).flatMap(([key, shown]) => (shown ? [t(`tracker.tag.${key}`)] : [])),
    ...movementTags(t, character),
    ...(character.phaseState && levels.length > 0 ? [placedLevelsText(t, levels)] : []),
    ...combatantState.pushes.map(({ pushable, by }) =>
      t("tracker.tag.pushed", { power: pushableName(t, pushable), by }),
    ),
  ];
}

function arrangements(t: Translate, fighter: Fighter): FigureView["arrangements"] {
  const { templateName, arrangement, character, state, hidden, veiledBy } = fighter;
  const rolls = character.ruleset.house.knockout && !character.isPC && state.pools.stun <= 0;
  return [
    ...(templateName === null ? [] : [{ key: "split", label: arrangement.split ? "rejoin" : "split" }]),
    { key: "roleSwapped", label: isBystander(fighter) ? "giveStops" : "takeStops" },
    ...(rolls ? [{ key: "keepsRolling", label: arrangement.keepsRolling ? "stayDown" : "keepRolling" }] : []),
    hidden && !veiledBy ? { key: "show", label: "show" } : { key: "hide", label: "hide" },
    { key: "remove", label: "remove" },
  ].map(({ key, label }) => ({ key, label: t(`tracker.arrange.${label}`) }));
}

const DEFENSIVE_ACTIONS: Partial<Record<ActionName, "block" | "dodge">> = {
  block: "block",
  abortToBlock: "block",
  dodge: "dodge",
  abortToDodge: "dodge",
};

/** A martial Block or Dodge takes the standard one's place. */
export function actionLabel(t: Translate, character: Character, action: ActionName, needs = 0): string {
  const effect = DEFENSIVE_ACTIONS[action];
  const name = effect && bestDefensive(character, effect)?.name;
  if (!name) return t(`action.${action}`, { needs });
  return action === effect ? name : t("action.abortTo", { name });
}

function preparedAttack(t: Translate, { phaseState, lastingEffects }: Character): FigureView["prepared"] {
  const [effect] = phaseState?.up === "haymaker" ? lastingEffectsOf(lastingEffects, "preparing") : [];
  return effect ? { item: effect.item, label: t("tracker.powers.attack", { name: effect.name }) } : null;
}

function dcvTexts(t: Translate, character: Character): { dcv: string; working: string } {
  const { value, reasons } = byRange(t, currentDcv(character, "melee"), currentDcv(character, "ranged"));
  return { dcv: value, working: reasons.join("\n") };
}

export function figureView(
  t: Translate,
  clock: Clock,
  fighter: Fighter,
  figureViewer: FigureViewer,
): FigureView | null {
  const { id, name, img, character, state } = fighter;
  const combatantState = clock.combatants.find((each) => each.id === id);
  if (!combatantState) return null;
  const own = figureViewer.owned.has(id);
  const up = clock.up?.ids.includes(id) ?? false;
  const out = isOut(state);
  const conscious = state.pools.stun > 0;
  const left = halvesLeft(character);
  const acts = own && figureViewer.started && !out;
  const actions = acts ? openActions(clock, { fighter, combatantState }) : [];
  const stances = combatantState.stance.filter((stance) =>
    stance === "shookOff" ? up && conscious : hasStance(character, stance),
  );
  const needs = wakeNeeds(state, combatantState.failures).value;
  const prepared = acts ? preparedAttack(t, character) : null;

  return {
    id,
    name,
    img,
    up,
    out,
    sheet: figureViewer.observed.has(id),
    open:
      own &&
      ((up && clock.up?.ids.length === 1) ||
        combatantState.owed.length > 0 ||
        (!figureViewer.isGM && actions.length > 0)),
    halves:
      up && conscious && clock.up?.kind !== "haymaker" ? { left, label: counted(t, "tracker.halves", left) } : null,
    numbers: own ? { ...state.pools, ...dcvTexts(t, character) } : null,
    // Its token shows these to everyone.
    conditions: conditionsOf(character).map((condition) => t(`status.${condition}`)),
    tags: [
      ...holdTag(t, combatantState, own, figureViewer.knowsManeuvers),
      ...stances.map((stance) => t(`stance.${stance}`)),
      ...(own ? privateTags(t, fighter, combatantState, up) : []),
      ...(own && !out ? skippedPhaseTags(t, clock, combatantState) : []),
    ],
    lastingEffects: lastingEffectLines(t, character, { own, isGM: figureViewer.isGM }),
    actions: actions
      .filter((action) => action !== "loseHold" || figureViewer.isGM)
      .map((action) => {
        const restriction = actionRestriction(clock, { fighter, combatantState }, action);
        return {
          action,
          label: actionLabel(t, character, action, needs),
          restriction: restriction && actionRestrictionText(t, restriction),
        };
      }),
    prepared,
    attacks: acts && conscious && !prepared ? attacksView(t, character) : null,
    searches: actions.includes("half"),
    catchable:
      lastingEffectsOf(character.lastingEffects, "falling").some(({ landed }) => !landed) &&
      [...figureViewer.owned].some((other) => other !== id),
    aborts: acts ? defenseAborts(t, clock, { fighter, combatantState }) : [],
    powers: acts && conscious ? powersView(t, clock, { fighter, combatantState }) : null,
    cvModifiers: figureViewer.isGM ? cvModifierButtons(t) : [],
    arrangements: figureViewer.isGM ? arrangements(t, fighter) : [],
  };
}
