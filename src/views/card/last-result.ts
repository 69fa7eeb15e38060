/** An attack card in a few lines, for the tracker. It is made from the card's own view, so it tells no more than that. */
import { counted, squadName, type Translate } from "../text";
import type { CardActionButton } from "./actions";
import type { CardView } from "./card";
import { totalText } from "./damage";
import type { RowView } from "./row";

export interface LastResultView {
  title: string;
  lines: { name: string; outcome: string }[];
  /** Counts the rows that only the card has room for. */
  more: string | null;
  /** What the card still offers to do, such as a knockback. */
  actions: CardActionButton[];
  state: CardView["state"];
  status: string;
  canApply: boolean;
  canUndo: boolean;
}

const MOST_LINES = 3;

function outcomeOf(t: Translate, row: RowView): string {
  const parts = [row.verdict, totalText(t, row), row.effect, ...row.conditions.map(({ label }) => label)];
  return parts.filter((part) => part !== null).join(" · ");
}

/** A volley has a line for each target, and any other card one for each row. */
function linesOf(t: Translate, { groups }: CardView): LastResultView["lines"] {
  return groups.flatMap(({ heading, img, rows, folds }) => {
    if (heading !== null && img !== null) {
      const conditions = new Set(
        rows.flatMap((row) => (row.secondary ? [] : row.conditions.map(({ label }) => label))),
      );
      return { name: "", outcome: [heading, ...conditions].join(" · ") };
    }
    return [
      ...rows.map((row) => ({ name: row.name, outcome: outcomeOf(t, row) })),
      ...folds.map(({ label }) => ({ name: "", outcome: label })),
    ];
  });
}

export function lastResultView(t: Translate, card: CardView, isVolley: boolean): LastResultView {
  const { attacker, power, groups, state, status, canApply, canUndo } = card;
  const lines = linesOf(t, card);
  const [row, ...others] = groups.flatMap(({ rows }) => rows);
  // Without its row beside it, a button could not say whom it is for.
  const actions = row && others.length === 0 ? row.actions : [];
  const name = attacker && (isVolley ? squadName(attacker.name) : attacker.name);
  return {
    title: name ? t("tracker.last.title", { name, power }) : power,
    lines: lines.slice(0, MOST_LINES),
    more: lines.length > MOST_LINES ? counted(t, "tracker.last.more", lines.length - MOST_LINES) : null,
    actions: actions.filter(({ weight, made }) => weight !== "quiet" && !made),
    state,
    status: status[0] ?? "",
    canApply,
    canUndo,
  };
}
