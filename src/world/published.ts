/** A character's current values as plain numbers, for macros, modules and roll formulas. docs/api.md promises their names. */
import type { Character } from "../rules/character/character";
import type { Characteristics } from "../rules/character/characteristics";
import { currentOf } from "../rules/character/current";
import { currentDcv } from "../rules/character/dcv";
import { currentOcv } from "../rules/character/ocv";
import type { PowerState } from "../rules/character/power-states";
import type { DefenseType } from "../rules/powers/defenses";

interface PublishedPower {
  on: boolean;
  working: boolean;
  activePoints: number;
  realCost: number;
  end: number;
  /** Those that are left; null without charges. */
  charges: number | null;
}

/** An actor's `system.current`. */
export interface Published {
  characteristics: Characteristics;
  defenses: Record<DefenseType, { total: number; resistant: number }>;
  movement: Partial<Record<string, number>>;
  mass: number;
  height: number;
  reach: number;
  knockbackResistance: number;
  endPerPhase: number;
  /** By item id. */
  powers: Partial<Record<string, PublishedPower>>;
}

function mapValues<Key extends string, From, To>(record: Record<Key, From>, map: (value: From) => To): Record<Key, To> {
  return Object.fromEntries(Object.entries<From>(record).map(([key, value]) => [key, map(value)])) as Record<Key, To>;
}

function publishedPower({ on, working, points, build, charges }: PowerState): PublishedPower {
  const { price, end } = build;
  return { on, working, activePoints: points, realCost: price.realCost, end, charges: charges?.left ?? null };
}

export function publishedOf(character: Character): Published {
  const { values, defenses, movement, mass, size, knockbackResistance, endPerPhase, powers } = currentOf(character);
  return {
    characteristics: { ...values },
    defenses: mapValues(defenses, ({ total, resistant }) => ({ total: total.value, resistant: resistant.value })),
    movement: mapValues(movement, (metres) => metres?.value),
    mass: mass.value,
    height: size.height.value,
    reach: size.reach.value,
    knockbackResistance: knockbackResistance.value,
    endPerPhase: endPerPhase.value,
    powers: Object.fromEntries(powers.map((state) => [state.item.id, publishedPower(state)])),
  };
}

/** The short names of roll formulas, such as `@str`. STUN, BODY and END have none: `@stun.value` is already theirs. */
export function shortNamesOf(character: Character): Record<string, number> {
  const { values, defenses } = currentOf(character);
  const { str, dex, con, int, ego, pre, spd, rec } = values;
  return {
    str,
    dex,
    con,
    int,
    ego,
    pre,
    spd,
    rec,
    ocv: currentOcv(character, "melee").value,
    rangedOcv: currentOcv(character, "ranged").value,
    omcv: currentOcv(character, "mental").value,
    dcv: currentDcv(character, "melee").value,
    rangedDcv: currentDcv(character, "ranged").value,
    dmcv: currentDcv(character, "mental").value,
    pd: defenses.pd.total.value,
    ed: defenses.ed.total.value,
    rpd: defenses.pd.resistant.value,
    red: defenses.ed.resistant.value,
  };
}
