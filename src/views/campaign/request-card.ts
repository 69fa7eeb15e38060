/** The card on which the party's rolls gather. */
import { UNTRAINED } from "../../rules/character/checks";
import { addUp, type Total } from "../../rules/core/total";
import type { RollRequest } from "../../rules/record/roll-request";
import { checkName } from "../check";
import { type VerdictView, verdictView } from "../margin";
import { signed, type Translate, workingText } from "../text";

interface RequestRow {
  actor: string;
  name: string;
  /** What was rolled, or else what is needed. */
  detail: string;
  working: string;
  faces: number[];
  verdict: VerdictView | null;
  canRoll: boolean;
}

interface RequestView {
  title: string;
  modifier: string;
  rows: RequestRow[];
  tally: string;
  canRollRest: boolean;
}

interface RequestViewer {
  isGM: boolean;
  owns(actor: string): boolean;
  /** What a character would need now. Null once it is deleted. */
  needsOf(actor: string): Total | null;
}

function rowView(
  t: Translate,
  { actor, name, answer }: RollRequest["rows"][number],
  viewer: RequestViewer,
): RequestRow {
  const needs = answer?.needs ?? viewer.needsOf(actor);
  const blank = { actor, name, working: "", faces: [], verdict: null, canRoll: false };
  if (!needs) return { ...blank, detail: t("request.gone") };
  const noted = (text: string): string =>
    needs.terms[0]?.label === UNTRAINED ? t("check.untrainedName", { name: text }) : text;
  const row = { ...blank, working: workingText(t, needs) };
  if (!answer)
    return { ...row, detail: noted(t("request.needs", { needs: needs.value })), canRoll: viewer.owns(actor) };
  const roll = addUp(answer.faces);
  const detail = noted(t("card.rollKnown", { roll, needs: needs.value }));
  return { ...row, detail, faces: answer.faces, verdict: verdictView(t, roll, needs.value) };
}

export function requestView(t: Translate, request: RollRequest, viewer: RequestViewer): RequestView {
  const rows = request.rows.map((row) => rowView(t, row, viewer));
  const rolled = rows.filter(({ verdict }) => verdict !== null).length;
  const made = rows.filter(({ verdict }) => verdict?.made).length;
  const waiting = rows.filter(({ verdict, working }) => !verdict && working !== "").length;
  return {
    title: checkName(t, request) + (request.sense ? ` · ${t(`sense.${request.sense}`)}` : ""),
    modifier: request.modifier === 0 ? "" : signed(request.modifier),
    rows,
    tally: waiting > 0 ? t("request.waiting", { waiting }) : t("request.tally", { made, rolled }),
    canRollRest: viewer.isGM && waiting > 0,
  };
}
