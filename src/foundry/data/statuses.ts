import { powerStatuses } from "../../rules/character/figure-state";
import { isOneOf } from "../../rules/core/one-of";
import { POWER_KINDS } from "../../rules/powers/power-kinds";
import { entriesOf } from "../../rules/powers/registry";
import { CONDITIONS } from "../../rules/state/conditions";
import { LASTING_EFFECT_STATUSES } from "../../rules/state/lasting-effects";
import type { Switched } from "../../rules/state/state-diff";
import { systemPath } from "../../world/system";
import { changesOf } from "../core/compat";

/** Those that the token's controls offer. Foundry's own vision reads the last two. */
const BY_HAND = [...CONDITIONS, "silenced", "noncombat", "blind", "invisible"];

/** The others only mirror lasting effects and powers. */
function statusIds(): string[] {
  return [...BY_HAND, ...LASTING_EFFECT_STATUSES, ...powerStatuses()];
}

/** These cover the whole token, so that the fallen stand out on a crowded map. */
const OVERLAYS = ["knockedOut", "takenOut", "dead"];

function statusFor(id: string) {
  return {
    id,
    hud: isOneOf(BY_HAND, id),
    name: POWER_KINDS[id] ? `S12.powerKind.${id}.name` : `S12.status.${id}`,
    img: systemPath(`assets/statuses/${id.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}.svg`),
  };
}

/** A module's power may bring a status of its own. Any that does not is shown by its icon. */
function addModulesStatuses(): void {
  for (const { key, icon, showsOnToken } of entriesOf(POWER_KINDS)) {
    if (!showsOnToken || CONFIG.statusEffects.some(({ id }) => id === key)) continue;
    CONFIG.statusEffects.push({ ...statusFor(key), img: systemPath(`assets/icons/${icon}.svg`) });
  }
}

export function registerStatuses(): void {
  CONFIG.statusEffects = statusIds().map(statusFor);
  CONFIG.specialStatusEffects.DEFEATED = "takenOut";
  Hooks.once("setup", addModulesStatuses);
}

async function effectFor(id: string): Promise<ActiveEffect.CreateData> {
  const effect = await ActiveEffect.implementation.fromStatusEffect(id);
  if (OVERLAYS.includes(id)) effect.updateSource({ flags: { core: { overlay: true } } });
  return effect.toObject();
}

/** An effect that is one of the system's statuses and nothing more. */
export function isMarker(effect: ActiveEffect.Implementation): boolean {
  const [id] = effect.statuses;
  return effect.statuses.size === 1 && isOneOf(statusIds(), id) && changesOf(effect).length === 0;
}

/**
 * One write for all that end and one for all that begin. Safe to repeat: a status that is already as wanted is left
 * alone. So is an effect that carries several, as Foundry's own toggle leaves it. One that is switched off does not count
 * as its status: a marker is cleared away, and an effect with changes is kept.
 */
export async function setStatuses(actor: Actor.Implementation, { on, off }: Switched): Promise<void> {
  const effectsOf = (id: string) => actor.effects.filter(({ statuses }) => statuses.size === 1 && statuses.has(id));
  const ending = off.flatMap(effectsOf).filter(({ active }) => active);
  const idle = [...on, ...off].flatMap(effectsOf).filter((effect) => !effect.active && isMarker(effect));
  const ids = new Set([...ending, ...idle].map(({ id }) => id ?? ""));
  if (ids.size > 0) await actor.deleteEmbeddedDocuments("ActiveEffect", [...ids]);

  const missing = [...new Set(on)].filter((id) => !effectsOf(id).some(({ active }) => active));
  const beginning = await Promise.all(missing.map(effectFor));
  if (beginning.length > 0) await actor.createEmbeddedDocuments("ActiveEffect", beginning, { keepId: true });
}
