import type { Plan, TargetPlan } from "../../rules/attack/plan";
import { consequences, type TargetOutcome } from "../../rules/attack/resolve";
import { numberNeeded } from "../../rules/attack/to-hit";
import { type Card, partOfTarget, receiptOf } from "../../rules/card/card";
import type { DamageStep, DamageTaken } from "../../rules/damage/take";
import { addUp } from "../../rules/total";
import { seesDamageTaken, seesDcv, seesTier, toHitWorking } from "../sight";
import type { Translate } from "../text";
import type { PartAccess } from "./viewer";

export interface RowView {
  name: string;
  img: string;
  hit: boolean;
  verdict: string;
  roll: string;
  damage: { stun: number; body: number; beforeDefenses: boolean } | null;
  conditions: { id: string; label: string }[];
  notes: string[];
  faces: number[];
  working: string[];
  steps: { label: string; stun: number; body: number }[];
  rulings: { target: number; ruling: string; label: string; made: boolean }[];
}

export interface RowSource {
  card: Card;
  plan: Plan;
  index: number;
  aim: TargetPlan;
  result: TargetOutcome;
  access: PartAccess;
}

/** The stages that the attacker brings about. From the first that depends on the target, all is secret. */
function attackersSteps(steps: readonly DamageStep[]): DamageStep[] {
  return steps.slice(
    0,
    steps.findIndex(({ stage }) => stage === "negation" || stage === "defense"),
  );
}

function stepLabel(t: Translate, step: DamageStep, { stopped }: DamageTaken, { plan, access }: RowSource): string {
  if (step.stage === "location" && plan.location) return t(`location.${plan.location}`);
  if (step.stage === "defense" && access.open) return t("stage.defenseOf", { ...stopped });
  return t(`stage.${step.stage}`);
}

function notes(t: Translate, { card, plan, index, aim, result, access }: RowSource): string[] {
  const doubled = plan.situation.power.kind === "drain" && aim.surprise === "outOfCombat" ? result.effect : null;
  const roll = addUp(card.record.rolled.block[index] ?? []);
  const block = t(access.open ? "card.blockKnown" : "card.blockUnknown", { roll, needs: aim.blockNeeds ?? 0 });
  const noEffect = result.hit && !result.takenOut && !result.damage && result.effect === null;
  return [
    ...(aim.surprise === "none" ? [] : [t(`card.surprise.${aim.surprise}`)]),
    ...(result.slip ? [t(`card.slip.${result.slip}`)] : []),
    ...(result.effect === null ? [] : [t("card.effect", { effect: result.effect })]),
    ...(doubled === null ? [] : [t("card.drainDoubled", { effect: doubled * 2 })]),
    ...(roll > 0 ? [block] : []),
    ...(noEffect ? [t("card.noEffect")] : []),
  ];
}

function rollText(t: Translate, { aim, result: { roll } }: RowSource, knowsDcv: boolean): string {
  if (knowsDcv) return t("card.rollKnown", { roll, needs: aim.needs });
  return t("card.rollUnknown", { roll, dcv: numberNeeded(aim.ocv.value, 0) - roll });
}

export function rowView(t: Translate, source: RowSource, isGM: boolean): RowView {
  const { card, plan, index, aim, result, access } = source;
  const { power } = plan.situation;
  const knowsDcv = seesDcv(aim.target, power, access);
  const seesTaken = seesDamageTaken(aim.target, power, access);
  const { damage } = result;
  const steps = seesTaken ? (damage?.steps ?? []) : attackersSteps(damage?.steps ?? []);
  const injury = result.body > 0 && seesTier(access) ? result : undefined;
  const shown = steps.at(-1) ?? injury;
  // Other blows may have landed between the roll and its being applied.
  const before = { ...aim.target, ...receiptOf(card, partOfTarget(index))?.before };
  const left = result.takenOut || result.stun > 0 ? consequences(before, result) : [];
  const conditions = left.filter((condition) => condition !== "stunned" || !left.includes("knockedOut"));

  return {
    name: card.record.targets[index]?.name ?? "",
    img: card.record.targets[index]?.img ?? "",
    hit: result.hit,
    verdict: t(result.hit ? "card.hit" : result.blocked ? "card.blocked" : "card.miss"),
    roll: rollText(t, source, knowsDcv),
    damage: shown ? { stun: shown.stun, body: shown.body, beforeDefenses: damage !== null && !seesTaken } : null,
    conditions: conditions.map((id) => ({ id, label: t(`status.${id}`) })),
    notes: notes(t, source),
    faces: card.record.rolled.toHit[index] ?? [],
    working: toHitWorking(t, aim, knowsDcv),
    steps: damage ? steps.map((step) => ({ ...step, label: stepLabel(t, step, damage, source) })) : [],
    rulings: (isGM ? result.offers : []).map((ruling) => {
      const made = card.rulings.some((other) => other.target === index && other.ruling === ruling);
      return { target: index, ruling, label: t(`ruling.${ruling}`), made };
    }),
  };
}
