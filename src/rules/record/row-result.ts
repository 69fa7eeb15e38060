/** From the rows that the rules work out to those that a card stores. */
import { assumptionsOf } from "../attack/assumptions";
import { hasTypicalDcv, hasTypicalDefense } from "../attack/typical-target";
import { addUp } from "../core/total";
import { formatDice } from "../dice/dice";
import { cardDiceKey } from "../dice/keys";
import { facesOf } from "../dice/source";
import { isPresenceAttack } from "../powers/kinds";
import { conditionsAfterHit, unconsciousness } from "../state/conditions";
import { statusOf } from "../state/lasting-effects";
import type { CardRow, Resolved } from "./input";
import type { RowResult } from "./result";

const SHOWN_DICE = ["toHit", "own", "theirs", "knockback", "absorption"];

function verdictOf({ role, targetPlan, plan, result }: CardRow): string {
  const noted = (...codes: string[]): boolean => result.notes.some(({ code }) => codes.includes(code));
  if (noted("deflected", "reflected")) return "deflected";
  if (noted("shookOff", "focusKept", "stillHeld")) return "resisted";
  if (noted("escaped", "entangleBroken")) return "free";
  if (!result.hit) return result.blocked ? "blocked" : "miss";
  if (noted("unaffected")) return "unaffected";
  if (role === "recoil" || role === "catcher" || role === "object") return "recoil";
  if (noted("caught")) return "caught";
  if (plan.situation.maneuver.effect === "carry") return "lifted";
  return targetPlan.rolled || result.landedBlows.length > 0 || plan.area ? "hit" : "done";
}

function isHarmless(row: CardRow): boolean {
  const { hit, takenOut, forcedMove, prone, landedBlows, lastingEffects, ends, offers } = row.result;
  const did = [landedBlows, lastingEffects, ends].some((list) => list.length > 0) || offers.includes("hold");
  return !["resisted", "unaffected"].includes(verdictOf(row)) && hit && !takenOut && !forcedMove && !prone && !did;
}

/** `earlier` are the rows above it on the same figure, which have hurt that figure already. */
function conditionsOf({ targetPlan: { target }, result }: CardRow, earlier: readonly CardRow[]): string[] {
  if (target.wallSpot || (!result.takenOut && result.stun <= 0 && result.body <= 0)) return [];
  const left = (pool: "stun" | "body"): number => target[pool] - addUp(earlier.map((row) => row.result[pool]));
  return conditionsAfterHit({ ...target, stun: left("stun"), body: left("body") }, result);
}

function rowResultOf(row: CardRow, earlier: readonly CardRow[], facesFor: (purpose: string) => number[]): RowResult {
  const { id, role, attack, figure, plan, targetPlan, result } = row;
  const { target, ocv, dcv, needs } = targetPlan;
  const { hit, takenOut, stun, body, injury, roll, pullFailure, effect, notes, forcedMove, offers, gmOnly } = result;
  const blockRoll = target.rollsWithPunch ? 0 : addUp(facesFor("block"));
  return {
    id,
    role,
    ...(row.power !== undefined && { power: row.power }),
    ...(offers.includes("reverse") && { assumptions: assumptionsOf(target) }),
    ...(hit && target.unplayedDefenses && { unplayedDefenses: target.unplayedDefenses }),
    attack,
    figure,
    verdict: verdictOf(row),
    hit,
    takenOut,
    inanimate: target.inanimate,
    stun,
    body,
    injury,
    fullBody: target.fullBody,
    toHit: roll > 0 ? { ocv, dcv, needs, roll } : null,
    block: blockRoll > 0 ? { roll: blockRoll, needs: targetPlan.blockNeeds ?? 0 } : null,
    blows: result.landedBlows.map(({ cause, blow, damage: { steps, stopped, location } }) => ({
      cause,
      dice: formatDice(blow.dice),
      faces: [...blow.faces],
      steps,
      stopped,
      location,
    })),
    typicalDcv: hasTypicalDcv(target, plan.situation.power),
    typicalDefense: result.landedBlows.every(({ blow }) => hasTypicalDefense(target, blow.power)),
    inGrip: target.holding !== null || target.held !== null,
    conditions: conditionsOf(row, earlier),
    statuses: [...result.lastingEffects.flatMap((each) => statusOf(each) ?? []), ...(result.prone ? ["prone"] : [])],
    surprise:
      targetPlan.surprise !== "none" && unconsciousness(target.conditions) ? "unconscious" : targetPlan.surprise,
    pullFailure: hit ? pullFailure : null,
    effect,
    harmless: isHarmless(row),
    notes,
    forcedMove,
    rolls: SHOWN_DICE.map((key) => ({ key, faces: facesFor(key) })).filter(({ faces }) => faces.length > 0),
    offers,
    gmOnly,
    deflectNeeds: targetPlan.deflectNeeds,
    breakfallNeeds: result.breakfallNeeds,
  };
}

export function rowResultsOf({ input, rows }: Resolved): RowResult[] {
  const faces = facesOf(input.rolls);
  const byFigure = new Map<string, CardRow[]>();
  return rows.map((row) => {
    const earlier = byFigure.get(row.figure.token) ?? [];
    byFigure.set(row.figure.token, [...earlier, row]);
    const result = rowResultOf(row, earlier, (purpose) => faces(cardDiceKey(purpose, { row: row.id })));
    // A blow keeps its own dice, and a Flash or a Drain has none.
    const hasEffect =
      row.role === "target" && result.effect !== null && !isPresenceAttack(row.plan.situation.power.kind);
    const shared = hasEffect ? faces(cardDiceKey("damage", { attack: row.attack })) : [];
    return shared.length > 0 ? { ...result, rolls: [...result.rolls, { key: "effect", faces: shared }] } : result;
  });
}
