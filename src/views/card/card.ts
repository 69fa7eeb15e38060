import type { Plan } from "../../rules/attack/plan";
import type { Outcome } from "../../rules/attack/resolve";
import { type Card, COST_PART, partOfTarget, pendingParts, receiptOf, replay } from "../../rules/card/card";
import { stunMultiplier } from "../../rules/damage/roll";
import { formatDice } from "../../rules/dice/dice";
import { costWorking } from "../attack/forecast";
import { barText, strainName } from "../notices";
import { counted, signed, type Translate } from "../text";
import { type RowView, rowView } from "./row";
import { type CardViewer, NO_ACCESS } from "./viewer";

interface FacesView {
  label: string;
  faces: number[];
}

export interface CardView {
  /** Null when the attacker is hidden from this viewer. */
  attacker: { name: string; img: string } | null;
  power: string;
  dice: string;
  tags: string[];
  rows: (RowView & { applyPart: number | null })[];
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

function tags(t: Translate, { choices, location, situation: { attacker } }: Plan): string[] {
  return [
    ...(attacker.addedDcs > 0 ? [t("deed.haymaker")] : []),
    ...attacker.pushes.map(({ strain, by }) => t("tracker.tag.pushed", { power: strainName(t, strain), by })),
    ...(choices.spreadOcv > 0 ? [t("card.tag.spreadOcv", { bonus: signed(choices.spreadOcv) })] : []),
    ...(choices.spreadAreas > 0 ? [counted(t, "card.tag.spreadAreas", choices.spreadAreas)] : []),
    ...(choices.pull ? [t("card.tag.pull")] : []),
    ...(choices.push > 0 ? [t("card.tag.push", { points: choices.push })] : []),
    ...(location ? [t("card.tag.calledShot", { location: t(`location.${location}`) })] : []),
    ...(choices.modifier === 0 ? [] : [t("card.tag.modifier", { modifier: signed(choices.modifier) })]),
  ];
}

function costs(t: Translate, card: Card, plan: Plan, outcome: Outcome, open: boolean): string[] {
  const paid = receiptOf(card, COST_PART) !== undefined;
  const usesCharge = plan.situation.attacker.chargesLeft !== null;
  const showsEnd = plan.end.value > 0 || !usesCharge;
  return [
    ...(showsEnd ? [t(paid ? "card.endPaid" : "count.end", { count: plan.end.value })] : []),
    ...(usesCharge ? [t("card.charge")] : []),
    ...(open && outcome.burnedStun > 0 ? [t("card.burned", { stun: outcome.burnedStun })] : []),
  ];
}

function rolls(t: Translate, { record: { rolled, situation } }: Card, open: boolean): FacesView[] {
  const multiplier = stunMultiplier(rolled.multiplier, situation.ruleset.edition);
  return [
    { label: t("roll.damage"), faces: rolled.damage },
    { label: t("card.multiplier", { multiplier }), faces: rolled.multiplier ? [rolled.multiplier] : [] },
    { label: t("roll.burn"), faces: open ? rolled.burn : [] },
  ].filter(({ faces }) => faces.length > 0);
}

export function cardView(t: Translate, card: Card, cardId: string, viewer: CardViewer): CardView {
  const { record } = card;
  const { plan, outcome } = replay(card);
  const access = (part: number) => viewer.parts[part] ?? NO_ACCESS;
  const unapplied = pendingParts(card, cardId).filter(({ part }) => part === COST_PART || !access(part).concealed);
  const pending = unapplied.filter(({ part }) => !access(part).gone);
  const gone = unapplied.filter(({ part }) => access(part).gone && !access(part).concealed);
  const appliable = pending.map(({ part }) => part).filter((part) => access(part).mayApply);
  const state = card.undone ? "undone" : pending.length ? "pending" : card.receipts.length ? "applied" : "nothing";
  const attacker = access(COST_PART);

  const rows = plan.targets.flatMap((aim, index) => {
    const result = outcome.targets[index];
    const part = partOfTarget(index);
    if (!result || access(part).concealed) return [];
    const row = rowView(t, { card, plan, index, aim, result, access: access(part) }, viewer.isGM);
    return [{ ...row, applyPart: plan.targets.length > 1 && !card.undone && appliable.includes(part) ? part : null }];
  });
  const lost = outcome.loss !== "none";
  const result = lost
    ? t(plan.pushes.length > 1 ? "card.allLost" : "card.lost", { back: t(`loss.${outcome.loss}.back`) })
    : t("card.notLost");
  const waitingFor = card.receipts.length > 0 ? "partly" : "pending";

  return {
    attacker: attacker.concealed ? null : record.attacker,
    power: attacker.concealed ? t("card.unseenAttack") : record.power.name,
    dice: formatDice(plan.dice),
    tags: tags(t, plan),
    rows,
    costs: costs(t, card, plan, outcome, attacker.open),
    risk: plan.riskDice > 0 ? { label: t("roll.risk"), faces: record.rolled.risk, lost, result } : null,
    overruled: viewer.isGM ? plan.bars.map((bar) => barText(t, bar)) : [],
    rolls: rolls(t, card, attacker.open),
    working: costWorking(t, plan),
    state,
    status: [
      t(`card.state.${state === "pending" ? (viewer.gmConnected ? waitingFor : "noGM") : state}`),
      ...gone.map(({ figure }) => t("card.gone", { name: figure.name })),
    ],
    canApply: appliable.length > 0,
    canUndo: viewer.mayUndo && card.receipts.length > 0,
  };
}
