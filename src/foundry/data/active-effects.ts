/** Active Effects as plain data. */
import type { EffectChange } from "../../rules/character/active-effects";
import type { ListedEffect } from "../../views/sheets/effects";
import { changesOf } from "../core/compat";
import { isMarker } from "./statuses";

/** The changes of the effects that count now, in the order in which Foundry applies them. */
export function appliedChanges(actor: Actor.Implementation): (EffectChange & { final: boolean })[] {
  const changes = actor.appliedEffects.flatMap(changesOf);
  return changes.sort((a, b) => Number(a.final) - Number(b.final) || a.priority - b.priority);
}

function statusName(id: string): string {
  return game.i18n.localize(CONFIG.statusEffects.find((status) => status.id === id)?.name ?? id);
}

/** Its own and its items'. A marker that is on is left out, since the sheet and the token show its status. */
export function listedEffects(actor: Actor.Implementation): ListedEffect[] {
  const isShown = (effect: ActiveEffect.Implementation): boolean =>
    effect.parent === actor && effect.active && isMarker(effect);
  return [...actor.allApplicableEffects()]
    .filter((effect) => !isShown(effect))
    .map((effect) => ({
      id: effect.id ?? "",
      uuid: effect.uuid,
      name: effect.name,
      img: effect.img ?? "",
      item: effect.parent === actor ? null : (effect.parent?.name ?? ""),
      disabled: effect.disabled,
      suppressed: effect.isSuppressed,
      statuses: [...effect.statuses].map(statusName),
      changes: changesOf(effect),
    }));
}
