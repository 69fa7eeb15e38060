/** When a figure attacks and when it has to rest, if it attacks whenever it can pay. No dice come into that. */
import type { Plan } from "../attack/plan";

import type { Character } from "../character/character";
import { characteristicsOf, currentOf } from "../character/current";
import { endReserveFor, endReservesOf } from "../character/end-reserves";
import { FIRST_TICK, hasPhase, phaseAfter, segmentOf, SEGMENTS } from "../core/speed-chart";
import { halvesToUse } from "../clock/power-use";
import { EXTRA_SECONDS } from "../powers/usage";
import type { Chances } from "./chances";

/** How long the Danger Room follows a fight. */
export const MOST_TURNS = 10;

/** What a figure does with one Phase. `phase` counts its Phases from 1, and for an attack is the one that it lands in. */
export type PhaseAction = { phase: number; tick: number } & (
  { kind: "attack"; chances: Chances } | { kind: "recovery" | "changeClip" }
);

/** Its END, and what is left under the id of each Endurance Reserve and of each thing with charges. */
interface Supplies {
  end: number;
  left: Map<string, number>;
  spareClips: Map<string, number>;
}

function fullSupplies(character: Character): Supplies {
  const charges = currentOf(character).powers.flatMap((state) => state.charges ?? []);
  return {
    end: characteristicsOf(character).end,
    left: new Map([
      ...charges.map(({ owner, left }) => [owner, left] as const),
      ...endReservesOf(character).map(({ item, end }) => [item, end] as const),
    ]),
    spareClips: new Map(charges.map(({ owner, spareClips }) => [owner, spareClips])),
  };
}

/** Whether it draws on anything that a Recovery does not bring back. */
export function canRunOut({ charges, reserveEnd }: Plan): boolean {
  return charges.length + reserveEnd.length > 0;
}

function lacking({ left }: Supplies, { charges, reserveEnd }: Plan): string | undefined {
  return [...charges, ...reserveEnd].find(({ item, count }) => (left.get(item) ?? 0) < count)?.item;
}

function draw({ left }: Supplies, item: string, count: number): void {
  left.set(item, Math.max(0, (left.get(item) ?? 0) - count));
}

function payUpkeep(character: Character, supplies: Supplies): void {
  const { powers, endPerPhase } = currentOf(character);
  supplies.end = Math.max(0, supplies.end - endPerPhase.value);
  for (const { build, upkeep } of powers) {
    const reserve = upkeep > 0 ? endReserveFor(character, build) : null;
    if (reserve) draw(supplies, reserve.item, upkeep);
  }
}

function recover(character: Character, supplies: Supplies): void {
  const { end, rec } = characteristicsOf(character);
  supplies.end = Math.min(end, supplies.end + rec);
}

function postTwelve(character: Character, supplies: Supplies): void {
  recover(character, supplies);
  for (const { item, end, rec } of endReservesOf(character))
    supplies.left.set(item, Math.min(end, (supplies.left.get(item) ?? 0) + rec));
}

/** False if the attack wants no clip, or there is none. */
function changeClip(character: Character, supplies: Supplies, plan: Plan): boolean {
  const owner = lacking(supplies, plan) ?? "";
  const spare = supplies.spareClips.get(owner) ?? 0;
  if (spare === 0) return false;
  supplies.spareClips.set(owner, spare - 1);
  supplies.left.set(owner, fullSupplies(character).left.get(owner) ?? 0);
  return true;
}

/** The tick in which an attack lands, which with Extra Time is later than the one that it is begun in. */
function landingOf(character: Character, { attack }: Chances, tick: number): number {
  const { extraTime } = attack;
  if (extraTime === "extraPhase") return phaseAfter(characteristicsOf(character).spd, tick) ?? tick;
  return tick + (extraTime ? EXTRA_SECONDS[extraTime] : 0);
}

/** Spends one Phase. It never burns STUN for END. */
function act(
  character: Character,
  supplies: Supplies,
  first: Chances,
  fallback: Chances | null,
): Chances | "recovery" | "changeClip" {
  const takesPhase = halvesToUse(character, { kind: "changeClip", item: "" }) === 2;
  if (changeClip(character, supplies, first.plan) && takesPhase) return "changeClip";
  const chosen = lacking(supplies, first.plan) === undefined ? first : fallback;
  if (!chosen || chosen.plan.end.value + currentOf(character).endPerPhase.value > supplies.end) {
    recover(character, supplies);
    return "recovery";
  }
  const { end, charges, reserveEnd } = chosen.plan;
  supplies.end -= end.value;
  for (const { item, count } of [...charges, ...reserveEnd]) draw(supplies, item, count);
  return chosen;
}

/** A fight from its opening Segment 12, a Phase at a time. The figure turns to `fallback` when `first` has run out. */
export function* scheduleOf(character: Character, first: Chances, fallback: Chances | null): Generator<PhaseAction> {
  const { spd } = characteristicsOf(character);
  const supplies = fullSupplies(character);
  let phase = 0;
  let begun: { chances: Chances; lands: number } | null = null;
  for (let tick = FIRST_TICK; tick < FIRST_TICK + MOST_TURNS * SEGMENTS; tick++) {
    if (hasPhase(spd, tick)) {
      phase++;
      const action: ReturnType<typeof act> | null = begun ? null : act(character, supplies, first, fallback);
      if (action !== "recovery") payUpkeep(character, supplies);
      if (typeof action === "string") yield { kind: action, phase, tick };
      else if (action) begun = { chances: action, lands: landingOf(character, action, tick) };
    }
    if (begun?.lands === tick) {
      yield { kind: "attack", chances: begun.chances, phase, tick };
      begun = null;
    }
    if (segmentOf(tick) === SEGMENTS) postTwelve(character, supplies);
  }
}
