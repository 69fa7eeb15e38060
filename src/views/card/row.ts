import { isSecret } from "../../rules/resolve/outcome";
import { numberNeeded } from "../../rules/attack/to-hit";
import { type Card, facesOf, type Replay } from "../../rules/record/card";
import { rowOfPart } from "../../rules/record/parts";
import { consequences } from "../../rules/state/conditions";
import { statusOf } from "../../rules/state/lasting-effects";
import { addUp } from "../../rules/core/total";
import type { Identity } from "../identity";
import { inWords } from "../notices";
import { seesDcv, toHitWorking } from "../sight";
import { distanceText, inchesText, type Translate } from "../text";
import { type CallButton, callButtons, strayView } from "./calls";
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
  calls: CallButton[];
}

type Row = Replay["rows"][number];

function verdictOf({ role, aim, plan, result }: Row): string {
  const { effect } = plan.situation.maneuver;
  const noted = (...codes: string[]): boolean => result.notes.some(({ code }) => codes.includes(code));
  if (noted("deflected", "reflected")) return "deflected";
  if (noted("shookOff", "focusKept", "stillHeld")) return "resisted";
  if (noted("escaped", "entangleBroken")) return "free";
  if (!result.hit) return result.blocked ? "blocked" : "miss";
  if (role === "recoil") return role;
  return effect === "carry" ? "lifted" : aim.rolled || result.hurts.length > 0 || plan.area ? "hit" : "done";
}

function rollText(t: Translate, { role, aim, result: { roll } }: Row, knowsDcv: boolean): string {
  if (role !== "target") return t(`card.role.${role}`);
  if (roll === 0) return "";
  if (knowsDcv) return t("card.rollKnown", { roll, needs: aim.needs });
  return t("card.rollUnknown", { roll, dcv: numberNeeded(aim.ocv.value, 0) - roll });
}

function flightNotes(t: Translate, { result: { flight }, plan }: Row, offered: boolean): string[] {
  // The button of a knockback that meets nothing says it all.
  if (!flight || flight.inches === 0 || (offered && !flight.made && !flight.stoppedBy)) return [];
  const { edition } = plan.situation.ruleset;
  const gone = 2 * Math.round(flight.metres / 2);
  const values = {
    distance: inchesText(t, flight.inches, edition),
    when: gone > 0 ? t("flight.after", { gone: distanceText(t, gone, edition) }) : t("flight.atOnce"),
  };
  return [t(`flight.${flight.made ? flight.cause : "coming"}.${flight.stoppedBy ?? "open"}`, values)];
}

function notes(t: Translate, card: Card, row: Row, access: Identity): string[] {
  const { aim, result, id } = row;
  const roll = aim.target.rides ? 0 : addUp(facesOf(card, `block:${String(id)}`));
  const block = t(access.open ? "card.blockKnown" : "card.blockUnknown", { roll, needs: aim.blockNeeds ?? 0 });
  const told = result.notes.filter((note) => access.open || !isSecret(note));
  const did = [result.hurts, result.marks, result.ends, result.offers.filter((name) => name === "hold")].some(
    (list) => list.length > 0,
  );
  const noEffect =
    verdictOf(row) !== "resisted" && result.hit && !result.takenOut && !result.flight && !did && told.length === 0;
  return [
    ...(aim.surprise === "none" ? [] : [t(`card.surprise.${aim.surprise}`)]),
    ...(result.slip && result.hit ? [t(`card.slip.${result.slip}`)] : []),
    ...(result.effect === null || told.some(({ values }) => "effect" in values)
      ? []
      : [t("card.effect", { effect: result.effect })]),
    ...told.map(({ code, values }) => t(`note.${code}`, inWords(t, values))),
    ...(roll > 0 ? [block] : []),
    ...(noEffect ? [t(result.effect === null ? "card.noEffect" : "card.notEnough")] : []),
  ];
}

function conditions(card: Card, { id, aim, result }: Row): string[] {
  // Other blows may have landed between the roll and its being applied.
  const before = { ...aim.target, ...card.receipts.find(({ part }) => rowOfPart(part) === id)?.receipt.before };
  const left = result.takenOut || result.stun > 0 || result.body > 0 ? consequences(before, result) : [];
  const gripEnds = left.length > 0;
  const marked = result.marks.flatMap((mark) => (gripEnds && mark.kind === "held" ? [] : (statusOf(mark) ?? [])));
  return [
    ...left.filter((each) => each !== "stunned" || !left.includes("knockedOut")),
    ...marked,
    ...(result.prone ? ["prone"] : []),
  ];
}

function inPathWarning(t: Translate, { result: { flight } }: Row, viewer: CardViewer): string | null {
  const inPath = flight?.stoppedBy === "figure" ? [] : (flight?.inPath ?? []);
  // The card does not record who could see them, so only those who are in view now are named.
  const seen = inPath
    .filter(({ token }) => viewer.isInView(token))
    .map(({ token, name }) => viewer.identify({ token, name, img: "", hidden: false }));
  return seen.length > 0 ? t("card.inPath", { names: seen.map(({ name }) => name).join(", ") }) : null;
}

export function rowView(t: Translate, card: Card, row: Row, viewer: CardViewer): RowView {
  const { id, figure, aim, plan, result } = row;
  const access = viewer.identify(figure);
  const knowsDcv = seesDcv(aim.target, plan.situation.power, access);
  const verdict = verdictOf(row);
  const stray = result.offers.includes("land") ? strayView(t, card, id, viewer) : { buttons: [], nobody: null };
  const calls = [...callButtons(t, card, row, viewer), ...stray.buttons];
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
      ...flightNotes(
        t,
        row,
        calls.some(({ ruling }) => ruling === "knockback"),
      ),
      ...(stray.nobody ? [stray.nobody] : []),
    ],
    warning: inPathWarning(t, row, viewer),
    rolls: rolls
      .map((key) => ({ label: t(`roll.${key}`), faces: facesOf(card, `${key}:${String(id)}`) }))
      .filter(({ faces }) => faces.length > 0),
    working: result.roll > 0 ? toHitWorking(t, aim, knowsDcv) : [],
    calls: calls.toSorted((a, b) => Number(a.weight === "quiet") - Number(b.weight === "quiet")),
  };
}
