/** The Danger Room's warnings in plain words, the gravest first. */
import type { ReadyFigure } from "../../rules/danger-room/matchup";
import { MOST_TURNS } from "../../rules/danger-room/schedule";
import { type DangerWarning, warningsOf } from "../../rules/danger-room/warnings";
import { grouped } from "../../rules/core/lists";
import { chanceText, namesText, type Translate } from "../text";
import { type Results, type Team, TEAMS } from "./model";
import { entrantName, wayName } from "./names";

/** Each goes by its code and the team that attacks. Those that bode ill for the heroes are grave. */
const ORDER: [DangerWarning["code"], Team, grave: boolean][] = [
  ["unhurt", "heroes", true],
  ["barelyHurt", "heroes", true],
  ["onlyNnd", "heroes", true],
  ["dying", "villains", true],
  ["drops", "villains", true],
  ["outlasts", "heroes", false],
  ["harmless", "heroes", false],
  ["drops", "heroes", false],
  ["dying", "heroes", false],
  ["unhurt", "villains", false],
  ["barelyHurt", "villains", false],
  ["onlyNnd", "villains", false],
  ["outlasts", "villains", false],
  ["harmless", "villains", false],
  ["noOdds", "heroes", false],
  ["noOdds", "villains", false],
];

export interface WarningView {
  label: string;
  text: string;
  grave: boolean;
}

export function warningsView(t: Translate, { teams, grids }: Results): WarningView[] {
  const names = new Map(
    TEAMS.flatMap((team) => teams[team].map((each) => [each.figure, entrantName(t, each)] as const)),
  );
  const nameOf = (figure: ReadyFigure): string => names.get(figure) ?? "";
  const textOf = (team: Team, warning: DangerWarning, alike: readonly DangerWarning[]): string => {
    const listed = namesText(
      t,
      alike.map(({ figure }) => nameOf(figure)),
    );
    if (!("victims" in warning))
      return t(`dangerRoom.warning.${warning.code}.${team}`, { names: listed, turns: MOST_TURNS });
    const victims = warning.victims.map(({ target, share }, index) =>
      t(index === 0 ? "dangerRoom.warning.firstVictim" : "dangerRoom.warning.victim", {
        name: nameOf(target),
        chance: chanceText(share),
      }),
    );
    return t(`dangerRoom.warning.${warning.code}.text`, {
      name: listed,
      attack: wayName(t, warning.attack),
      victims: namesText(t, victims),
    });
  };
  const worstOf = (warning: DangerWarning): number => ("victims" in warning ? (warning.victims[0]?.share ?? 0) : 0);
  const all = { heroes: warningsOf(grids.heroes), villains: warningsOf(grids.villains) };
  return ORDER.flatMap(([code, team, grave]) => {
    const warnings = all[team].filter((each) => each.code === code).sort((a, b) => worstOf(b) - worstOf(a));
    const lines = grouped(warnings, (each) => ("victims" in each ? String(warnings.indexOf(each)) : ""));
    return lines.flatMap((alike) =>
      alike
        .slice(0, 1)
        .map((first) => ({ label: t(`dangerRoom.warning.${code}.label`), text: textOf(team, first, alike), grave })),
    );
  });
}
