/** What stops an attacker, whoever the targets are. */
import type { Ruleset } from "../core/ruleset";
import { KINDS } from "../powers/kinds";
import { fullLevel, type PowerLevel } from "../powers/level";
import type { Power } from "../powers/power";
import { incapacity } from "../state/conditions";
import { pushLimit } from "../state/push-risk";
import type { Restriction } from "./notices";
import type { Choices, Situation } from "./situation";

export function pushRestriction(power: Power, points: number, ruleset: Ruleset): Restriction | null {
  const limit = pushLimit(ruleset);
  if (power.kind === "presence" && points > 0) return { about: "push", code: "pushPresence" };
  if (power.pushLimit !== null && power.pushLimit < limit && points > power.pushLimit) {
    return { about: "push", code: power.pushLimit ? "pushDevice" : "pushNever", values: { limit: power.pushLimit } };
  }
  return points > limit ? { about: "push", code: "pushLimit", values: { limit } } : null;
}

/** What it takes from a Multipower, if it is in one. */
export function reservePoints({ attacker, power, ruleset }: Situation, level: PowerLevel): number {
  return (attacker.reserve?.fixed ? fullLevel(power, ruleset.edition) : level).ownPoints;
}

export function attackerRestrictions(situation: Situation, { shots, push }: Choices, level: PowerLevel): Restriction[] {
  const { attacker, power, targets } = situation;
  const restrictions: Restriction[] = [];
  const restriction = (code: Restriction["code"], values?: Restriction["values"]): void =>
    void restrictions.push({ about: "attack", code, ...(values && { values }) });
  const { lock, chargesLeft, reserve } = attacker;
  if (push > 0 && attacker.pushes.some(({ pushable }) => pushable.item === attacker.pushable.item)) {
    restrictions.push({ about: "push", code: "pushedAlready" });
  }
  const condition = incapacity(attacker.conditions);
  if (condition) restriction("incapable", { condition });
  if (lock && level.activePoints > lock.usablePoints) {
    restriction(lock.usablePoints > 0 ? "powerWeakened" : "powerLost", {
      grade: lock.grade,
      points: lock.usablePoints,
    });
  }
  if (chargesLeft !== null && chargesLeft < shots)
    restriction(chargesLeft === 0 ? "noCharges" : "fewCharges", { count: chargesLeft });
  if (shots > power.shots) restriction("manyShots", { count: power.shots });
  if (power.autofire && !power.area && shots < targets.length) restriction("fewShots");
  if (attacker.focusTrouble) restriction(attacker.focusTrouble);
  const onSelf = !power.area && targets.length === 1 && targets[0]?.token === attacker.token;
  const handsFree = power.mental || KINDS[power.kind].targeting === "shown" || onSelf;
  if (attacker.entangled && !handsFree) restriction("entangled");
  const points = reservePoints(situation, level);
  if (reserve && points > reserve.left) restriction("overReserve", { name: reserve.name, left: reserve.left, points });
  return restrictions;
}
