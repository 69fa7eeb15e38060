import { numberNeeded } from "../../rules/attack/to-hit";
import { addUp } from "../../rules/core/total";
import { cardDiceKey } from "../../rules/dice/keys";
import { type Card, type CardRow, facesOf } from "../../rules/record/card";
import { rowOfPart } from "../../rules/record/part-ids";
import { isSecret } from "../../rules/resolve/outcome";
import { conditionsAfterHit } from "../../rules/state/conditions";
import { statusOf } from "../../rules/state/lasting-effects";
import { seesDcv, toHitWorking } from "../access";
import type { Identity } from "../identity";
import { inWords } from "../notices";
import { distanceText, inchesText, type Translate } from "../text";
import { type CardActionButton, cardActionButtons, strayView } from "./actions";
import { type DamageView, damageView } from "./damage";
import type { CardViewer } from "./viewer";

export interface FacesView {
  label: string;
  faces: number[];
}

export interface RowView extends DamageView {
  id: number;
  name: string;
  img: string;
  hit: boolean;
  verdict: string;
  roll: string;
  conditions: { id: string; label: string }[];
  notes: string[];
  warning: string | null;
  rolls: FacesView[];
  working: string[];
  actions: CardActionButton[];
}

function verdictOf({ role, targetPlan, plan, result }: CardRow): string {
  const { effect } = plan.situation.maneuver;
  const noted = (...codes: string[]): boolean => result.notes.some(({ code }) => codes.includes(code));
  if (noted("deflected", "reflected")) return "deflected";
  if (noted("shookOff", "focusKept", "stillHeld")) return "resisted";
  if (noted("escaped", "entangleBroken")) return "free";
  if (!result.hit) return result.blocked ? "blocked" : "miss";
  if (role === "recoil") return role;
  if (effect === "carry") return "lifted";
  return targetPlan.rolled || result.landedBlows.length > 0 || plan.area ? "hit" : "done";
}

function rollText(t: Translate, { role, targetPlan, result: { roll } }: CardRow, knowsDcv: boolean): string {
  if (role !== "target") return t(`card.role.${role}`);
  if (roll === 0) return "";
  if (knowsDcv) return t("card.rollKnown", { roll, needs: targetPlan.needs });
  return t("card.rollUnknown", { roll, dcv: numberNeeded(targetPlan.ocv.value, 0) - roll });
}

function forcedMoveNotes(t: Translate, { result: { forcedMove }, plan }: CardRow, offered: boolean): string[] {
  // The button of a knockback that meets nothing says it all.
  if (!forcedMove || forcedMove.inches === 0 || (offered && !forcedMove.made && !forcedMove.stoppedBy)) return [];
  const { edition } = plan.situation.ruleset;
  const gone = 2 * Math.round(forcedMove.metres / 2);
  const values = {
    distance: inchesText(t, forcedMove.inches, edition),
    when: gone > 0 ? t("forcedMove.after", { gone: distanceText(t, gone, edition) }) : t("forcedMove.atOnce"),
  };
  return [t(`forcedMove.${forcedMove.made ? forcedMove.cause : "coming"}.${forcedMove.stoppedBy ?? "open"}`, values)];
}

function notes(t: Translate, card: Card, row: CardRow, access: Identity): string[] {
  const { targetPlan, result, id } = row;
  const roll = targetPlan.target.rollsWithPunch ? 0 : addUp(facesOf(card, cardDiceKey("block", { row: id })));
  const block = t(access.open ? "card.blockKnown" : "card.blockUnknown", { roll, needs: targetPlan.blockNeeds ?? 0 });
  const told = result.notes.filter((note) => access.open || !isSecret(note));
  const did = [
    result.landedBlows,
    result.lastingEffects,
    result.ends,
    result.offers.filter((name) => name === "hold"),
  ].some((list) => list.length > 0);
  const noEffect =
    verdictOf(row) !== "resisted" && result.hit && !result.takenOut && !result.forcedMove && !did && told.length === 0;
  return [
    ...(targetPlan.surprise === "none" ? [] : [t(`card.surprise.${targetPlan.surprise}`)]),
    ...(result.pullFailure && result.hit ? [t(`card.pullFailure.${result.pullFailure}`)] : []),
    ...(result.effect === null || told.some(({ values }) => "effect" in values)
      ? []
      : [t("card.effect", { effect: result.effect })]),
    ...told.map(({ code, values }) => t(`note.${code}`, inWords(t, values))),
    ...(roll > 0 ? [block] : []),
    ...(noEffect ? [t(result.effect === null ? "card.noEffect" : "card.notEnough")] : []),
  ];
}

function conditions(card: Card, { id, targetPlan, result }: CardRow): string[] {
  // Other blows may have landed between the roll and its being applied.
  const before = { ...targetPlan.target, ...card.receipts.find(({ part }) => rowOfPart(part) === id)?.receipt.before };
  const left = result.takenOut || result.stun > 0 || result.body > 0 ? conditionsAfterHit(before, result) : [];
  const gripEnds = left.length > 0;
  const lasting = result.lastingEffects.flatMap((effect) =>
    gripEnds && effect.kind === "held" ? [] : (statusOf(effect) ?? []),
  );
  return [
    ...left.filter((each) => each !== "stunned" || !left.includes("knockedOut")),
    ...lasting,
    ...(result.prone ? ["prone"] : []),
  ];
}

function inPathWarning(t: Translate, { result: { forcedMove } }: CardRow, viewer: CardViewer): string | null {
  const inPath = forcedMove?.stoppedBy === "figure" ? [] : (forcedMove?.inPath ?? []);
  // The card does not record who could see them, so only those who are in view now are named.
  const seen = inPath
    .filter(({ token }) => viewer.isInView(token))
    .map(({ token, name }) => viewer.identify({ token, name, img: "", hidden: false }));
  return seen.length > 0 ? t("card.inPath", { names: seen.map(({ name }) => name).join(", ") }) : null;
}

export function rowView(t: Translate, card: Card, row: CardRow, viewer: CardViewer): RowView {
  const { id, figure, targetPlan, plan, result } = row;
  const access = viewer.identify(figure);
  const knowsDcv = seesDcv(targetPlan.target, plan.situation.power, access);
  const verdict = verdictOf(row);
  const stray = result.offers.includes("land") ? strayView(t, card, id, viewer) : { buttons: [], nobody: null };
  const actions = [...cardActionButtons(t, card, row, viewer), ...stray.buttons];
  const rolls = ["toHit", "own", ...(access.open ? ["theirs"] : []), "knockback"];
  return {
    id,
    name: access.name,
    img: access.img,
    ...damageView(t, row, access),
    hit: result.hit && verdict !== "resisted",
    verdict: t(`card.${verdict}`),
    roll: rollText(t, row, knowsDcv),
    conditions: conditions(card, row).map((status) => ({ id: status, label: t(`status.${status}`) })),
    notes: [
      ...notes(t, card, row, access),
      ...forcedMoveNotes(
        t,
        row,
        actions.some(({ kind }) => kind === "knockback"),
      ),
      ...(stray.nobody ? [stray.nobody] : []),
    ],
    warning: inPathWarning(t, row, viewer),
    rolls: rolls
      .map((key) => ({ label: t(`roll.${key}`), faces: facesOf(card, cardDiceKey(key, { row: id })) }))
      .filter(({ faces }) => faces.length > 0),
    working: result.roll > 0 ? toHitWorking(t, targetPlan, knowsDcv) : [],
    actions: actions.toSorted((a, b) => Number(a.weight === "quiet") - Number(b.weight === "quiet")),
  };
}
