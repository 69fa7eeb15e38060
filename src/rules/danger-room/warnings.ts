/** What a GM should know before reading the grid. */
import { tierOf } from "../character/character";
import { isExtra } from "../character/tiers";
import { grouped } from "../core/lists";
import { canHurt, perHitOf } from "./chances";
import type { Matchup, Rated, ReadyFigure } from "./matchup";

/** The least shares of an attack's hits that are worth a warning. */
export const WARNING_SHARES = { drops: 0.25, dying: 0.01 };

export type DangerWarning =
  | { code: "unhurt" | "barelyHurt" | "onlyNnd" | "outlasts" | "harmless" | "noOdds"; figure: ReadyFigure }
  | { code: "drops" | "dying"; figure: ReadyFigure; attack: Rated; victims: { target: ReadyFigure; share: number }[] };

/** The cells of one side's attacks on the other, a row for each attacker. */
export type Grid = readonly (readonly Matchup[])[];

/** Whether the attacker has an attack that might do any amount of damage. */
export function lacksOdds({ uncounted }: Matchup): boolean {
  return uncounted.some(({ why }) => why === "tooLarge" || why === "broken");
}

/** Nothing is claimed of a figure that an attack without odds may hurt. */
function aboutTarget(column: readonly Matchup[], figure: ReadyFigure): DangerWarning[] {
  if (column.some(lacksOdds)) return [];
  const hurting = column.flatMap(({ attacks }) => attacks.filter(canHurt));
  if (hurting.length === 0) return [{ code: "unhurt", figure }];
  const telling = hurting.filter((attack) => attack.targetPlan.takedown !== null || perHitOf(attack) >= 1);
  if (telling.length === 0) return [{ code: "barelyHurt", figure }];
  if (telling.every(({ plan }) => plan.situation.power.nnd)) return [{ code: "onlyNnd", figure }];
  return hurting.every(({ knockout }) => knockout.phases === null) ? [{ code: "outlasts", figure }] : [];
}

/** Each target's worst attack by one measure, with a warning for each attack that is the worst for any. */
function singleHits(row: readonly Matchup[], figure: ReadyFigure, code: "drops" | "dying"): DangerWarning[] {
  const worst = row.flatMap(({ target, attacks }) => {
    const [attack] = attacks.toSorted((a, b) => b[code] - a[code]);
    return attack && attack[code] >= WARNING_SHARES[code] ? { target, attack, share: attack[code] } : [];
  });
  return grouped(worst, ({ attack: { attack } }) => `${attack.item} ${attack.using}`).flatMap((victims) =>
    victims
      .slice(0, 1)
      .map(({ attack }) => ({ code, figure, attack, victims: victims.toSorted((a, b) => b.share - a.share) })),
  );
}

function isAnExtra({ character }: ReadyFigure): boolean {
  return isExtra(tierOf(character.stored));
}

/** Extras are meant to drop at a hit, and are not expected to hurt anyone. */
function aboutAttacker(row: readonly Matchup[], figure: ReadyFigure): DangerWarning[] {
  const atSupers = row.filter(({ target }) => !isAnExtra(target));
  const isHarmless = !isAnExtra(figure) && row.every(({ attacks }) => !attacks.some(canHurt));
  const code = row.some(lacksOdds) ? "noOdds" : isHarmless ? "harmless" : null;
  return [
    ...singleHits(row, figure, "dying"),
    ...singleHits(atSupers, figure, "drops"),
    ...(code ? [{ code, figure } as const] : []),
  ];
}

export function warningsOf(grid: Grid): DangerWarning[] {
  const [first = []] = grid;
  return [
    ...first.flatMap(({ target }, index) =>
      aboutTarget(
        grid.flatMap((row) => row[index] ?? []),
        target,
      ),
    ),
    ...grid.flatMap((row) => (row[0] ? aboutAttacker(row, row[0].attacker) : [])),
  ];
}
