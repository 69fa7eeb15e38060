/** The buttons under a row. */
import { type CallName, FOLLOW_UPS, isSettledBy, mayCall } from "../../rules/resolve/card-actions";
import type { Card, Replay } from "../../rules/record/card";
import { inchesText, type Translate } from "../text";
import type { CardViewer } from "./viewer";

export interface CallButton {
  target: number;
  /** "stray" only asks where a miss went. */
  ruling: CallName | "stray";
  /** The token that it would strike. */
  victim?: string;
  label: string;
  made: boolean;
  /** The next thing to do stands out, and the GM's tools keep out of the way. */
  weight: "primary" | "plain" | "quiet";
}

type Row = Replay["rows"][number];

function labelOf(t: Translate, name: CallName, { aim, result, plan }: Row, open: boolean): string {
  const inches = result.flight?.inches ?? 0;
  if (name === "knockback") {
    return t(inches > 0 ? "ruling.knockback" : "ruling.knockdown", {
      distance: inchesText(t, inches, plan.situation.ruleset.edition),
    });
  }
  const needs =
    name === "deflect" || name === "reflect"
      ? aim.deflectNeeds
      : name === "breakfall" || name === "stand"
        ? result.breakfallNeeds
        : null;
  return needs !== null && open ? t("ruling.needing", { label: t(`ruling.${name}`), needs }) : t(`ruling.${name}`);
}

function victimButtons(
  t: Translate,
  card: Card,
  target: number,
  ruling: "land" | "collide",
  figures: readonly { token: string; name: string }[],
): CallButton[] {
  const struck = card.rulings.flatMap((call) =>
    call.ruling === ruling && call.target === target && call.victim ? [call.victim.figure] : [],
  );
  const all = [...figures, ...struck.filter(({ token }) => !figures.some((other) => other.token === token))];
  return all.map(({ token, name }) => ({
    ...{ target, ruling, victim: token, label: t(`ruling.${ruling}`, { name }), weight: "plain" },
    made: struck.some((figure) => figure.token === token),
  }));
}

export interface StrayView {
  buttons: CallButton[];
  /** Set once the GM has asked and nobody is there. */
  nobody: string | null;
}

export function strayView(t: Translate, card: Card, target: number, viewer: CardViewer): StrayView {
  const figures = viewer.strays(target);
  const ask: CallButton = { target, ruling: "stray", label: t("ruling.stray"), made: false, weight: "quiet" };
  const buttons = [...victimButtons(t, card, target, "land", figures ?? []), ...(figures ? [] : [ask])];
  return viewer.isGM
    ? { buttons, nobody: buttons.length === 0 ? t("card.nobodyThere") : null }
    : { buttons: [], nobody: null };
}

export function callButtons(t: Translate, card: Card, row: Row, viewer: CardViewer): CallButton[] {
  const { id: target, result, figure } = row;
  const access = viewer.identify(figure);
  const side = { attacker: viewer.identify(row.attacker).owned, target: access.owned };
  return result.offers.flatMap((ruling): CallButton[] => {
    const settled = isSettledBy(card.rulings, { target, ruling });
    const followsUp = FOLLOW_UPS.some((each) => each === ruling);
    const open = !settled && !card.undone && !result.barred.includes(ruling);
    const mine = mayCall(ruling, side) && open && (!followsUp || viewer.isInHand(row));
    if (ruling === "land" || (!viewer.isGM && !mine)) return [];
    if (ruling === "collide") return victimButtons(t, card, target, ruling, result.flight?.inPath ?? []);
    const made = card.rulings.some((call) => call.target === target && call.ruling === ruling);
    const flown = ruling === "knockback" && result.flight?.made === true;
    if (flown && !made) return [];
    const urgent = mine && !followsUp && !flown;
    return [
      {
        target,
        ruling,
        made,
        label: labelOf(t, ruling, row, access.open),
        weight: ruling === "amend" ? "quiet" : urgent ? "primary" : "plain",
      },
    ];
  });
}
