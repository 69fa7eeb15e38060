/** The rows of a card under their headings: by attack in a Multiple Attack, and by target in a volley. */
import { grouped } from "../../rules/core/lists";
import { addUp } from "../../rules/core/total";
import { attacksOn, type Card, type CardRow, type Replay } from "../../rules/record/card";
import { mainDice } from "../attack/forecast";
import { counted, namesText, type Translate } from "../text";
import { type RowView, rowView } from "./row";
import type { CardViewer } from "./viewer";

type Listed = RowView & { applyPart: number | null; victim: string };

export interface GroupView {
  heading: string | null;
  img: string | null;
  rows: Listed[];
  /** Rows that all say the same, such as a volley's misses, are folded under one line. */
  folds: { label: string; rows: Listed[] }[];
}

/** Up to this many rows fit the sidebar unfolded. */
const FEW = 6;

function underFire(
  t: Translate,
  rows: readonly CardRow[],
  viewer: CardViewer,
  listed: (row: CardRow) => Listed,
): GroupView {
  const views = rows.map((row) => {
    const { name, img } = viewer.identify(row.attacker);
    return {
      ...listed(row),
      name,
      img,
      missed: row.result.roll > 0 && !row.result.hit && row.result.lastingEffects.length === 0,
    };
  });
  const hits = views.filter(({ missed }) => !missed);
  const misses = views.filter(({ missed }) => missed);
  const stun = addUp(hits.map(({ total }) => (total?.beforeDefenses === false ? total.stun : 0)));
  const tally = t("volley.hits", { hits: views.filter(({ hit }) => hit).length, shots: views.length });
  const target = rows[0] && viewer.identify(rows[0].figure);
  return {
    heading: [target?.name, tally, ...(stun > 0 ? [`${String(stun)} ${t("field.stun.value")}`] : [])].join(" · "),
    img: target?.img ?? null,
    rows: hits,
    folds: misses.length > 0 ? [{ label: counted(t, "volley.misses", misses.length), rows: misses }] : [],
  };
}

/** What a row comes to, if that is all it has to say and it waits for nobody. */
function plainOutcome(row: Listed): string | null {
  const waits = row.applyPart !== null || row.actions.some(({ weight }) => weight !== "quiet");
  if (waits || row.total || row.warning || row.notes.length > 0) return null;
  return row.conditions.map(({ label }) => label).join(", ") || row.verdict;
}

function crowd(t: Translate, rows: Listed[]): Pick<GroupView, "rows" | "folds"> {
  const plain = rows.length > FEW ? rows.filter((row) => plainOutcome(row) !== null) : [];
  const alike = grouped(plain, (row) => plainOutcome(row) ?? "").filter((group) => group.length > 1);
  const labelOf = (group: Listed[]): string =>
    t("card.alike", {
      outcome: (group[0] && plainOutcome(group[0])) ?? "",
      count: group.length,
      names: namesText(
        t,
        group.map(({ name }) => name),
      ),
    });
  return {
    rows: rows.filter((row) => !alike.some((group) => group.includes(row))),
    folds: alike.map((group) => ({ label: labelOf(group), rows: group })),
  };
}

/** An unseen figure has a row only for those who know that it is there: by a grip, or by having aimed at it. */
function isShown({ figure, role, targetPlan: { target }, plan }: CardRow, viewer: CardViewer): boolean {
  if (!viewer.identify(figure).concealed) return true;
  const aimedAt = role === "target" && !plan.area && plan.choices.spreadAreas === 0;
  return aimedAt && (viewer.isAuthor || target.holding !== null || target.held !== null);
}

export function groupViews(
  t: Translate,
  card: Card,
  played: Replay,
  viewer: CardViewer,
  applyPartOf: (row: number) => number | null,
): GroupView[] {
  const rows = played.rows.filter((row) => isShown(row, viewer));
  const listed = (row: CardRow): Listed => ({
    ...rowView(t, card, row, viewer),
    applyPart: applyPartOf(row.id),
    victim: viewer.identify(row.figure).name,
  });
  if (card.record.volley)
    return grouped(rows, ({ figure }) => figure.token).map((group) => underFire(t, group, viewer, listed));

  const unseen = viewer.identify(card.record.attacker).concealed;
  return grouped(rows, ({ attack }) => String(attack)).map((group) => {
    const [first] = group;
    const power = unseen ? t("card.unseenAttack") : (attacksOn(card.record)[first?.attack ?? 0]?.power.name ?? "");
    return {
      heading: first?.attack ? t("card.then", { power, dice: mainDice(first.plan) }) : null,
      img: null,
      ...crowd(t, group.map(listed)),
    };
  });
}
