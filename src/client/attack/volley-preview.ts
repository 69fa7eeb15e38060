/** What the volley dialog is drawn from. */
import { assign } from "../../rules/attack/assign";
import { planAttack } from "../../rules/attack/plan";
import { fires, type VolleyModel } from "../../views/attack/volley";
import type { ReadonlyToken, World } from "../../world/documents";
import { metresBetween } from "../../world/measure";
import { Refusal } from "../../world/refusal";
import { identify } from "../../world/secrets";
import { canBeAimedAt, possibleTargets } from "../../world/targets";
import { hasLine } from "../../world/walls";
import type { VolleyRequest } from "../client";
import { abortsOpenTo } from "../clock/aborts";
import { volleyAttacks } from "./attack-list";
import { asShown, type Declaration, declare } from "./declare";

function stillThere(world: World, uuids: readonly string[]): ReadonlyToken[] {
  return uuids.flatMap((uuid) => world.token(uuid) ?? []).filter(({ actor }) => actor !== null);
}

/** From each shooter to each target. If nobody has a line to anyone, the user means them to fire through the wall. */
function rangesOf(squad: ReadonlyToken[], targets: ReadonlyToken[], mental: boolean): number[][] {
  const lines = squad.map((shooter) => targets.map((target) => hasLine(shooter, target, mental)));
  const throughWalls = !lines.flat().includes(true);
  return squad.map((shooter, row) =>
    targets.map((target, column) => (throughWalls || lines[row]?.[column] ? metresBetween(shooter, target) : Infinity)),
  );
}

/** The volley as it would be if it were rolled now. */
export function previewVolley(world: World, request: VolleyRequest): { model: VolleyModel; declared: Declaration[] } {
  const squad = stillThere(world, request.shooters);
  const [leader] = squad;
  if (!leader) throw new Refusal(world.t, "tokenGone");
  const targets = stillThere(world, request.targets).filter(({ uuid }) => canBeAimedAt(world, leader.uuid, uuid));
  const arms = squad.map((token) => volleyAttacks(world, token));
  const attack = arms.flat().find(({ name }) => name === request.attack);
  const chosen = assign(rangesOf(squad, targets, attack?.mental ?? false), request.assignment);

  const shooters = squad.map((token, index) => {
    const given = request.byHand[token.uuid];
    const aimedAt = targets.find(({ uuid }) => uuid === given) ?? targets[chosen[index] ?? -1];
    const target = given === "" ? "" : (aimedAt?.uuid ?? "");
    const item = arms[index]?.find(({ name }) => name === request.attack)?.id;
    const declared =
      item && target
        ? declare(world, { attacker: token.uuid, item, using: "", targets: [target], spot: null }, request.draft)
        : null;
    const shown = declared && asShown(world, declared);
    return {
      figure: identify(world, token),
      target,
      declared,
      plan: shown && planAttack(shown.situation, shown.choices),
      noLine: !aimedAt && targets.length > 0,
    };
  });
  const model: VolleyModel = {
    showsOdds: world.settings.showsOdds,
    assignment: request.assignment,
    draft: request.draft,
    attacks: [...new Set(arms.flat().map(({ name }) => name))],
    attack: attack ?? { name: request.attack, img: "" },
    shooters: shooters.map(({ figure, target, plan, noLine }) => ({ figure, target, plan, noLine })),
    targets: targets.map((token) => ({
      figure: identify(world, token),
      access: identify(world, token),
      isPC: world.user.isGM && token.actor?.isPC === true,
      aborts: abortsOpenTo(world, token.uuid).slice(0, 1),
    })),
    others: possibleTargets(world, leader)
      .filter((token) => !squad.includes(token) && !targets.some(({ actor }) => actor === token.actor))
      .map((token) => identify(world, token)),
  };
  // The card is spoken by its first shooter, so that should be one whom the players can see.
  const firing = shooters.filter(fires).sort((a, b) => Number(a.figure.hidden) - Number(b.figure.hidden));
  return { model, declared: firing.flatMap(({ declared }) => declared ?? []) };
}
