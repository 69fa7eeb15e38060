import type { Plan } from "../../rules/attack/plan";
import { addUp } from "../../rules/core/total";
import { stunMultiplier } from "../../rules/damage/roll";
import { isMoveByOrThrough } from "../../rules/powers/maneuvers";
import { type Card, facesOf, receiptOf, type Replay, replay } from "../../rules/record/card";
import { COST_PART, isCost, rowOfPart } from "../../rules/record/part-ids";
import { pendingParts } from "../../rules/record/parts";
import { toHitWorking } from "../access";
import { costWorking, mainDice } from "../attack/forecast";
import { hitsOnlyUnseen, isSharedDamage } from "../dice";
import { pushableName, restrictionText } from "../notices";
import { counted, distanceText, inchesText, signed, type Translate } from "../text";
import { type StrayView, strayView } from "./actions";
import { type GroupView, groupViews } from "./groups";
import type { FacesView } from "./row";
import type { CardViewer } from "./viewer";

export interface CardView {
  /** Null when the attacker is hidden from this viewer. */
  attacker: { name: string; img: string } | null;
  power: string;
  dice: string;
  /** Killing dice are few, and would pass for a weak normal attack. */
  killing: boolean;
  tags: string[];
  /** What concerns the attack and no one target: its activation, its text, where its area came down. */
  lines: string[];
  stray: StrayView | null;
  groups: GroupView[];
  costs: string[];
  risk: (FacesView & { lost: boolean; result: string }) | null;
  overruled: string[];
  rolls: FacesView[];
  working: string[];
  state: "applied" | "pending" | "undone" | "nothing";
  status: string[];
  canApply: boolean;
  canUndo: boolean;
}

function tags(t: Translate, plan: Plan, usingName: string, concealed: boolean): string[] {
  const { choices, location, attacks, melee } = plan;
  const { attacker, maneuver, ruleset } = plan.situation;
  const when = (shown: boolean, text: string): string[] => (shown ? [text] : []);
  return [
    ...when(usingName !== "", usingName),
    ...when(attacks > 1, t("term.multiple")),
    ...when(attacker.addedDcs > 0, t("action.haymaker")),
    ...(concealed ? [] : attacker.pushes).map(({ pushable, by }) =>
      t("tracker.tag.pushed", { power: pushableName(t, pushable), by }),
    ),
    ...when(
      choices.velocity > 0 || isMoveByOrThrough(maneuver),
      t("card.tag.velocity", {
        velocity: distanceText(t, choices.velocity, ruleset.edition),
        dice: melee.velocityDice,
      }),
    ),
    ...when(maneuver.effect === "throw", t(`dialog.throw.${choices.throwAway ? "away" : "down"}`)),
    ...when(choices.immobile, t("dialog.field.immobile")),
    ...when(choices.kg > 0, t("card.tag.kg", { kg: choices.kg })),
    ...when(choices.shots > 1, t("card.tag.shots", { shots: choices.shots })),
    ...when(choices.spreadOcv > 0, t("card.tag.spreadOcv", { bonus: signed(choices.spreadOcv) })),
    ...when(choices.spreadAreas > 0, counted(t, "card.tag.spreadAreas", choices.spreadAreas)),
    ...when(
      plan.warnings.some(({ code }) => code === "throughWall" || code === "aimThroughWall"),
      t("card.tag.throughWall"),
    ),
    ...when(choices.pull, t("card.tag.pull")),
    ...when(choices.push > 0, t("card.tag.push", { points: choices.push })),
    ...(location ? [t("card.tag.calledShot", { location: t(`location.${location}`) })] : []),
    ...when(
      choices.modifier !== 0 && plan.situation.power.kind !== "presence",
      t("card.tag.modifier", { modifier: signed(choices.modifier) }),
    ),
  ];
}

function lines(t: Translate, { plan, plans, outcome }: Replay, text: string): string[] {
  const { landing, activations, effect, own } = outcome;
  const tried = activations.flatMap((each, index) =>
    each
      ? [
          t(each.made ? "card.activates" : "card.fails", {
            roll: each.roll,
            needs: plans[index]?.situation.power.activation ?? 0,
          }),
        ]
      : [],
  );
  const where = landing && {
    roll: landing.roll,
    needs: plan.hex?.needs ?? 0,
    distance: inchesText(t, landing.inches, plan.situation.ruleset.edition),
  };
  return [
    ...tried,
    ...(where ? [t(landing.hit ? "card.onTarget" : "card.scatters", where)] : []),
    ...(effect ? [t("note.rolled", { effect })] : []),
    ...(text ? [text] : []),
    ...(own.prone ? [t("card.bothFall")] : []),
    ...(own.lastingEffects.some(({ kind }) => kind === "sustaining") ? [t("card.keptUp")] : []),
    ...(plan.situation.maneuver.effect === "escape" ? [t(`card.escapeTakes.${String(own.halves ?? 2)}`)] : []),
  ];
}

function costs(t: Translate, card: Card, { plan, plans, outcome }: Replay, open: boolean): string[] {
  const end = card.record.volley ? addUp(plans.map((each) => each.end.value)) : plan.end.value;
  const paid = receiptOf(card, COST_PART) !== undefined;
  const charges = addUp(
    plans.map(({ situation, choices }) => (situation.attacker.chargesLeft === null ? 0 : choices.shots)),
  );
  return [
    ...(end > 0 || charges === 0 ? [t(paid ? "card.endPaid" : "count.end", { count: end })] : []),
    ...(charges > 0 ? [counted(t, "count.charges", charges)] : []),
    ...(open && outcome.burnedStun > 0 ? [t("card.burned", { stun: outcome.burnedStun })] : []),
  ];
}

function rolls(t: Translate, card: Card, open: boolean, hidesDamage: boolean): FacesView[] {
  const multiplier = stunMultiplier(facesOf(card, "multiplier")[0] ?? 0, card.record.situation.ruleset.edition);
  const keys = ["activation", "hex", "scatter", "damage", "multiplier", ...(open ? ["burn"] : [])];
  return keys
    .filter((key) => !(hidesDamage && isSharedDamage(key)))
    .map((key) => ({ label: t(`roll.${key}`, { multiplier }), faces: facesOf(card, key) }))
    .filter(({ faces }) => faces.length > 0);
}

function applyStateOf({ undone, receipts }: Card, hasPendingParts: boolean): CardView["state"] {
  if (undone) return "undone";
  if (hasPendingParts) return "pending";
  return receipts.length > 0 ? "applied" : "nothing";
}

/** An attack card as one viewer may see it. */
export function cardView(t: Translate, card: Card, cardId: string, viewer: CardViewer): CardView {
  const { record } = card;
  const played = replay(card);
  const { plan, outcome } = played;
  const attacker = viewer.identify(record.attacker);
  const unapplied = pendingParts(card, cardId, played)
    .map((part) => ({ ...part, ...viewer.identify(part.figure) }))
    .filter(({ part, concealed }) => isCost(part) || !concealed);
  const pending = unapplied.filter(({ gone }) => !gone);
  const gone = new Set(unapplied.filter((each) => each.gone && !each.concealed).map(({ name }) => name));
  const appliable = pending.filter((part) => viewer.mayApply(part));
  const state = applyStateOf(card, pending.length > 0);

  const applyPartOf = (row: number): number | null =>
    played.rows.length > 1 && !card.undone
      ? (appliable.find(({ part }) => rowOfPart(part) === row)?.part ?? null)
      : null;
  const lost = outcome.loss !== "none";
  const result = lost
    ? t(plan.pushes.length > 1 ? "card.allLost" : "card.lost", { back: t(`loss.${outcome.loss}.back`) })
    : t("card.notLost");
  const hidesDamage = hitsOnlyUnseen(played, (figure) => viewer.identify(figure).concealed);
  const waitingFor = card.receipts.length > 0 ? "partly" : "pending";
  const power = attacker.concealed ? { name: t("card.unseenAttack"), usingName: "", text: "" } : record.power;

  return {
    attacker: attacker.concealed ? null : { name: attacker.name, img: attacker.img },
    power: record.volley ? t("volley.name", { power: power.name }) : power.name,
    dice: mainDice(plan),
    killing: plan.situation.power.kind === "killing" && plan.situation.maneuver.effect !== "disarm",
    tags: tags(t, plan, power.usingName, attacker.concealed),
    lines: lines(t, played, power.text),
    stray: outcome.landing && viewer.isGM ? strayView(t, card, 0, viewer) : null,
    groups: groupViews(t, card, played, viewer, applyPartOf),
    costs: costs(t, card, played, attacker.open),
    risk: plan.riskDice > 0 ? { label: t("roll.risk"), faces: facesOf(card, "risk"), lost, result } : null,
    overruled: viewer.isGM ? plan.restrictions.map((restriction) => restrictionText(t, restriction)) : [],
    rolls: rolls(t, card, attacker.open, hidesDamage),
    working: [...costWorking(t, plan), ...(plan.hex ? toHitWorking(t, plan.hex, true) : [])],
    state,
    status: [
      t(`card.state.${state === "pending" ? (viewer.gmConnected ? waitingFor : "noGM") : state}`),
      ...[...gone].map((name) => t("card.gone", { name })),
    ],
    canApply: appliable.length > 0,
    canUndo: viewer.mayUndo && card.receipts.length > 0,
  };
}
