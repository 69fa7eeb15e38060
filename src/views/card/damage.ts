/** A row's damage, as far as one viewer may follow it. */
import { addUp } from "../../rules/core/total";
import type { BlowResult, RowResult } from "../../rules/record/result";
import { type Access, seesNumber, seesTier } from "../access";
import type { Translate } from "../text";

export interface DamageView {
  total: { stun: number; body: number; beforeDefenses: boolean } | null;
  /** A table for each blow. */
  blows: { label: string; faces: readonly number[]; steps: { label: string; stun: number; body: number }[] }[];
  /** False for an object. */
  takesStun: boolean;
}

/** The stages that the attacker brings about. From the first that depends on the target, all is secret. */
function attackersSteps({ steps }: BlowResult): BlowResult["steps"] {
  return steps.slice(
    0,
    steps.findIndex(({ stage }) => stage === "negation" || stage === "vulnerable" || stage === "defense"),
  );
}

function stepLabel(
  t: Translate,
  stage: string,
  { location, stopped }: BlowResult,
  row: RowResult,
  access: Access,
): string {
  if (stage === "surprised" && row.surprise === "unconscious") return t("stage.unconscious");
  if (stage === "location" && location) return t(`location.${location}`);
  return stage === "defense" && access.open ? t("stage.defenseOf", stopped) : t(`stage.${stage}`);
}

export function damageView(t: Translate, row: RowResult, access: Access): DamageView {
  const takesStun = !row.inanimate;
  if (row.fromReceipts) {
    const { stun, body } = row;
    const total = { stun, body, beforeDefenses: false };
    return { total: access.open && stun + body > 0 ? total : null, blows: [], takesStun };
  }
  const known = row.blows.length === 0 || seesNumber(row.typicalDefense, access);
  const blows = row.blows.map((blow) => ({
    label: t(`cause.${blow.cause}`, { dice: blow.dice }),
    faces: blow.faces,
    steps: (known ? blow.steps : attackersSteps(blow)).map((step) => ({
      ...step,
      label: stepLabel(t, step.stage, blow, row, access),
    })),
  }));
  const injury = seesTier(access) ? row.injury : 0;
  const sumOf = (pool: "stun" | "body"): number => injury + addUp(blows.map(({ steps }) => steps.at(-1)?.[pool] ?? 0));
  const total = { stun: takesStun ? sumOf("stun") : 0, body: sumOf("body"), beforeDefenses: !known };
  return { total: blows.length > 0 || injury > 0 ? total : null, blows, takesStun };
}

/** Such as "12 STUN, 1 BODY". Null for a row with no damage. */
export function totalText(t: Translate, { total, takesStun }: DamageView): string | null {
  if (!total) return null;
  const pools = takesStun ? (["stun", "body"] as const) : (["body"] as const);
  const text = pools.map((pool) => `${String(total[pool])} ${t(`field.${pool}.value`)}`).join(", ");
  return total.beforeDefenses ? `${text} ${t("card.beforeDefenses")}` : text;
}
