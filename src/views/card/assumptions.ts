/** What a row assumes, and the GM's buttons that reverse it. */
import type { CardResult, RowResult } from "../../rules/record/result";
import { isSettledBy } from "../../rules/resolve/card-actions";
import { assumptionText, isPlainAssumption } from "../assumptions";
import type { Translate } from "../text";
import type { CardActionButton } from "./actions";
import type { CardViewer } from "./viewer";

export interface AssumptionView {
  /** Whose judgement it is: the system's or the GM's. */
  label: string;
  text: string;
  reverse: CardActionButton | null;
}

export function assumptionViews(
  t: Translate,
  { actions, unfit }: CardResult,
  { id: target, figure, assumptions = [] }: RowResult,
  viewer: CardViewer,
): AssumptionView[] {
  const { open } = viewer.identify(figure);
  return assumptions.flatMap((assumption, which) => {
    if (!open && !isPlainAssumption(assumption)) return [];
    const action = { target, kind: "reverse", which } as const;
    const made = isSettledBy(actions, action);
    return {
      label: t(made ? "assumption.reversed" : "assumption.assumed"),
      text: assumptionText(t, assumption),
      reverse: viewer.isGM && !unfit ? { ...action, made, label: t("cardAction.reverse"), weight: "plain" } : null,
    };
  });
}
