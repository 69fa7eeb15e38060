/** The buttons under a row. */
import type { Card, CardRow } from "../../rules/record/card";
import { type CardActionName, FOLLOW_UPS, isSettledBy, mayTakeAction } from "../../rules/resolve/card-actions";
import { inchesText, type Translate } from "../text";
import type { CardViewer } from "./viewer";

export interface CardActionButton {
  target: number;
  /** "stray" only asks where a miss went. */
  kind: CardActionName | "stray";
  /** The token that it would strike. */
  victim?: string;
  label: string;
  made: boolean;
  /** The next thing to do stands out, and the GM's tools keep out of the way. */
  weight: "primary" | "plain" | "quiet";
}

function labelOf(t: Translate, name: CardActionName, { targetPlan, result, plan }: CardRow, open: boolean): string {
  const inches = result.forcedMove?.inches ?? 0;
  if (name === "knockback") {
    return t(inches > 0 ? "cardAction.knockback" : "cardAction.knockdown", {
      distance: inchesText(t, inches, plan.situation.ruleset.edition),
    });
  }
  const rolls: Partial<Record<CardActionName, number | null>> = {
    deflect: targetPlan.deflectNeeds,
    reflect: targetPlan.deflectNeeds,
    breakfall: result.breakfallNeeds,
    stand: result.breakfallNeeds,
  };
  const needs = rolls[name] ?? null;
  return needs !== null && open
    ? t("cardAction.needing", { label: t(`cardAction.${name}`), needs })
    : t(`cardAction.${name}`);
}

function victimButtons(
  t: Translate,
  card: Card,
  target: number,
  kind: "land" | "collide",
  figures: readonly { token: string; name: string }[],
): CardActionButton[] {
  const struck = card.actions.flatMap((action) =>
    action.kind === kind && action.target === target && action.victim ? [action.victim.figure] : [],
  );
  const all = [...figures, ...struck.filter(({ token }) => !figures.some((other) => other.token === token))];
  return all.map(({ token, name }) => ({
    target,
    kind,
    victim: token,
    label: t(`cardAction.${kind}`, { name }),
    weight: "plain",
    made: struck.some((figure) => figure.token === token),
  }));
}

export interface StrayView {
  buttons: CardActionButton[];
  /** Set once the GM has asked and nobody is there. */
  nobody: string | null;
}

export function strayView(t: Translate, card: Card, target: number, viewer: CardViewer): StrayView {
  const figures = viewer.strays(target);
  const ask: CardActionButton = { target, kind: "stray", label: t("cardAction.stray"), made: false, weight: "quiet" };
  const buttons = [...victimButtons(t, card, target, "land", figures ?? []), ...(figures ? [] : [ask])];
  return viewer.isGM
    ? { buttons, nobody: buttons.length === 0 ? t("card.nobodyThere") : null }
    : { buttons: [], nobody: null };
}

export function cardActionButtons(t: Translate, card: Card, row: CardRow, viewer: CardViewer): CardActionButton[] {
  const { id: target, result, figure } = row;
  const access = viewer.identify(figure);
  const side = { attacker: viewer.identify(row.attacker).owned, target: access.owned };
  return result.offers.flatMap((kind): CardActionButton[] => {
    const settled = isSettledBy(card.actions, { target, kind });
    const followsUp = FOLLOW_UPS.some((each) => each === kind);
    const open = !settled && !card.undone && !result.gmOnly.includes(kind);
    const mine = mayTakeAction(kind, side) && open && (!followsUp || viewer.isInHand(row));
    if (kind === "land" || (!viewer.isGM && !mine)) return [];
    if (kind === "collide") return victimButtons(t, card, target, kind, result.forcedMove?.inPath ?? []);
    const made = card.actions.some((action) => action.target === target && action.kind === kind);
    const knockedBack = kind === "knockback" && result.forcedMove?.made === true;
    if (knockedBack && !made) return [];
    const urgent = mine && !followsUp && !knockedBack;
    return [
      {
        target,
        kind,
        made,
        label: labelOf(t, kind, row, access.open),
        weight: kind === "amend" ? "quiet" : urgent ? "primary" : "plain",
      },
    ];
  });
}
