/** A row's damage, as far as one viewer may follow it. */
import { addUp } from "../../rules/core/total";
import type { DamageStep } from "../../rules/damage/take";
import { formatDice } from "../../rules/dice/dice";
import type { LandedBlow, Row } from "../../rules/resolve/outcome";
import { type Access, seesDamageTaken, seesTier } from "../access";
import type { Translate } from "../text";

export interface DamageView {
  total: { stun: number; body: number; beforeDefenses: boolean } | null;
  /** A table for each blow. */
  blows: { label: string; faces: readonly number[]; steps: { label: string; stun: number; body: number }[] }[];
}

/** The stages that the attacker brings about. From the first that depends on the target, all is secret. */
function attackersSteps(steps: readonly DamageStep[]): DamageStep[] {
  return steps.slice(
    0,
    steps.findIndex(({ stage }) => stage === "negation" || stage === "vulnerable" || stage === "defense"),
  );
}

function stepLabel(t: Translate, { stage }: DamageStep, { damage }: LandedBlow, access: Access): string {
  if (stage === "location" && damage.location) return t(`location.${damage.location}`);
  return stage === "defense" && access.open ? t("stage.defenseOf", { ...damage.stopped }) : t(`stage.${stage}`);
}

export function damageView(t: Translate, { targetPlan, result }: Row, access: Access): DamageView {
  const known = result.landedBlows.every(({ blow }) => seesDamageTaken(targetPlan.target, blow.power, access));
  const blows = result.landedBlows.map((hurt) => ({
    label: t(`cause.${hurt.cause}`, { dice: formatDice(hurt.blow.dice) }),
    faces: hurt.blow.faces,
    steps: (known ? hurt.damage.steps : attackersSteps(hurt.damage.steps)).map((step) => ({
      ...step,
      label: stepLabel(t, step, hurt, access),
    })),
  }));
  const injury = seesTier(access) ? result.injury : 0;
  const sumOf = (pool: "stun" | "body"): number => injury + addUp(blows.map(({ steps }) => steps.at(-1)?.[pool] ?? 0));
  const total = { stun: targetPlan.target.inanimate ? 0 : sumOf("stun"), body: sumOf("body"), beforeDefenses: !known };
  return { total: blows.length > 0 || injury > 0 ? total : null, blows };
}
