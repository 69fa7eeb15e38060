import { type Character, conditionsOf, valuesOf } from "../../rules/character/character";
import { defensiveValue, guardOf } from "../../rules/character/dcv";
import { combatLevels, levelsInDcv } from "../../rules/character/levels";
import { bestDefensive } from "../../rules/character/maneuver-uses";
import { halvesLeft, isAtNoncombatSpeed, moveBand } from "../../rules/character/movement";
import { isOverloaded } from "../../rules/character/strength";
import { deedBar, type DeedName, deedsOpen } from "../../rules/clock/actions";
import { type Fighter, isBystander } from "../../rules/clock/fighter";
import { addUp } from "../../rules/core/total";
import type { Clock, Seat } from "../../rules/state/clock";
import { wakeNeeds } from "../../rules/state/knockout";
import { isOut } from "../../rules/state/recovery";
import { type MarkLine, markLines } from "../marks";
import { deedBarText, strainName } from "../notices";
import { counted, type Translate, workingText } from "../text";

export interface Onlooker {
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
  numbers: { stun: number; end: number; dcv: number; working: string } | null;
  conditions: string[];
  tags: string[];
  marks: MarkLine[];
  deeds: { deed: string; label: string; bar: string | null }[];
  arrangements: { key: string; label: string }[];
}

function holdTag(t: Translate, { hold }: Seat, own: boolean, knowsManeuvers: boolean): string[] {
  if (!hold) return [];
  const maneuver = hold.maneuver && (own || knowsManeuvers) ? [hold.maneuver] : [];
  return [[t(`hold.seen.${hold.kind}`), ...maneuver, ...(own && hold.trigger ? [hold.trigger] : [])].join(" · ")];
}

function privateTags(t: Translate, { character, state, hidden }: Fighter, seat: Seat, up: boolean): string[] {
  const inDcv = levelsInDcv(character);
  const inOcv = addUp(combatLevels(character).map(({ system }) => system.count)) - inDcv;
  const tooFar = moveBand(character, character.footing?.metresMoved ?? 0) === "beyond";
  const flags = {
    hidden,
    noPhases: valuesOf(character.stored).spd === 0,
    noRoll: up && state.pools.stun <= 0 && seat.stance.includes("shookOff") && seat.owed.length === 0,
    noncombat: isAtNoncombatSpeed(character),
    tooFar: up && tooFar,
    overloaded: isOverloaded(character),
  };
  return [
    ...Object.entries(flags).flatMap(([key, shown]) => (shown ? [t(`tracker.tag.${key}`)] : [])),
    ...(character.footing && inOcv + inDcv > 0 ? [t("tracker.tag.levels", { ocv: inOcv, dcv: inDcv })] : []),
    ...seat.pushes.map(({ strain, by }) => t("tracker.tag.pushed", { power: strainName(t, strain), by })),
  ];
}

function arrangements(t: Translate, fighter: Fighter): FigureView["arrangements"] {
  const { kind, arrangement, character, state, hidden } = fighter;
  const rolls = character.ruleset.house.knockout && !character.isPC && state.pools.stun <= 0;
  return [
    ...(kind === null ? [] : [{ key: "split", label: arrangement.split ? "rejoin" : "split" }]),
    { key: "recast", label: isBystander(fighter) ? "giveStops" : "takeStops" },
    ...(rolls ? [{ key: "keepsRolling", label: arrangement.keepsRolling ? "stayDown" : "keepRolling" }] : []),
    hidden ? { key: "show", label: "show" } : { key: "hide", label: "hide" },
    { key: "remove", label: "remove" },
  ].map(({ key, label }) => ({ key, label: t(`tracker.arrange.${label}`) }));
}

/** A martial Block or Dodge takes the standard one's place. */
export function deedLabel(t: Translate, character: Character, deed: DeedName, needs = 0): string {
  const effect = (["block", "dodge"] as const).find((each) => deed.toLowerCase().endsWith(each));
  const name = effect && bestDefensive(character, effect)?.name;
  if (!name) return t(`deed.${deed}`, { needs });
  return deed === effect ? name : t("deed.abortTo", { name });
}

export function figureView(t: Translate, clock: Clock, fighter: Fighter, onlooker: Onlooker): FigureView | null {
  const { id, name, img, character, state } = fighter;
  const seat = clock.seats.find((each) => each.id === id);
  if (!seat) return null;
  const own = onlooker.owned.has(id);
  const up = clock.up?.ids.includes(id) ?? false;
  const out = isOut(state);
  const conscious = state.pools.stun > 0;
  const left = halvesLeft(character);
  const dcv = defensiveValue(guardOf(character, false), "none", false);
  const deeds = own && onlooker.started && !out ? deedsOpen(clock, { fighter, seat }) : [];
  const stances = seat.stance.filter((stance) => stance !== "shookOff" || (up && conscious));
  const needs = wakeNeeds(state, seat.failures).value;

  return {
    id,
    name,
    img,
    up,
    out,
    sheet: onlooker.observed.has(id),
    open: own && ((up && clock.up?.ids.length === 1) || seat.owed.length > 0 || (!onlooker.isGM && deeds.length > 0)),
    halves:
      up && conscious && clock.up?.kind !== "haymaker" ? { left, label: counted(t, "tracker.halves", left) } : null,
    numbers: own ? { ...state.pools, dcv: dcv.value, working: workingText(t, dcv) } : null,
    // Its token shows these to everyone.
    conditions: conditionsOf(character).map((condition) => t(`status.${condition}`)),
    tags: [
      ...holdTag(t, seat, own, onlooker.knowsManeuvers),
      ...stances.map((stance) => t(`stance.${stance}`)),
      ...(own ? privateTags(t, fighter, seat, up) : []),
    ],
    marks: markLines(t, character, { own, isGM: onlooker.isGM }),
    deeds: deeds
      .filter((deed) => deed !== "loseHold" || onlooker.isGM)
      .map((deed) => {
        const bar = deedBar(clock, { fighter, seat }, deed);
        return {
          deed,
          label: deedLabel(t, character, deed, needs),
          bar: bar && deedBarText(t, bar),
        };
      }),
    arrangements: onlooker.isGM ? arrangements(t, fighter) : [],
  };
}
