/** A case's figure: a Hero Designer file, imported and with some of its powers switched on. */
import * as v from "valibot";
import { importCharacter } from "../../src/import/character";
import { asCharacter } from "../../src/import/standing";
import type { Character } from "../../src/rules/character/character";
import { characteristicsOf } from "../../src/rules/character/current";
import { inState, limitsOf } from "../../src/rules/character/figure-state";
import { ownedPowers } from "../../src/rules/character/owned-powers";
import type { Working } from "../../src/rules/clock/exertion";
import { usePower } from "../../src/rules/clock/power-use";
import type { Ruleset } from "../../src/rules/core/ruleset";
import { eachPool } from "../../src/rules/state/conditions";
import { type FigureState, NO_POOLS } from "../../src/rules/state/figure";
import { EMPTY_JOURNAL } from "../../src/rules/state/journal";
import { say } from "../texts";

export const figure = v.object({ hdc: v.string(), on: v.nullish(v.array(v.string()), []) });

function unhurtState(character: Character): FigureState {
  const { stored, lastingEffects } = character;
  const values = characteristicsOf(character);
  return {
    ...limitsOf(character),
    pools: eachPool((pool) => values[pool]),
    unstunnable: stored.unstunnable,
    regeneration: stored.regeneration,
    journal: EMPTY_JOURNAL,
    unused: NO_POOLS,
    surplus: NO_POOLS,
    statuses: [],
    conditionCauses: [],
    spent: [],
    losses: [],
    lastingEffects,
  };
}

/** The power has been on for a while: its roll was made, and any wait for it is over. */
function withPowerOn(character: Character, item: string): Character {
  const working: Working = {
    character,
    state: unhurtState(character),
    subject: { who: "", name: "", hidden: false },
    now: character.now,
    lines: [],
    roll: (_purpose, count) => Array.from({ length: count }, () => 1),
  };
  usePower(working, { kind: "switch", item, on: true });
  const lastingEffects = working.state.lastingEffects.filter(({ kind }) => kind === "charged");
  return inState(character, { ...working.state, lastingEffects });
}

/** The items of this name, or else the parts of a compound power, which are named "Whole: Part". */
export function itemsNamed<Item extends { name: string }>(items: readonly Item[], wanted: string): Item[] {
  const exact = items.filter(({ name }) => name === wanted);
  return exact.length > 0 ? exact : items.filter(({ name }) => name.split(": ").includes(wanted));
}

function switchesNamed({ items }: Character, wanted: string): string[] {
  const all = [...ownedPowers(items), ...items.framework];
  const switches = [
    ...new Set([...itemsNamed(all, wanted), ...all.filter(({ name }) => name.startsWith(`${wanted}: `))]),
  ];
  if (switches.length === 0 && itemsNamed(Object.values(items).flat(), wanted).length === 0) {
    throw new RangeError(`the figure has no power named "${wanted}"`);
  }
  return switches.map(({ id }) => id);
}

export function characterFrom({ hdc, on }: v.InferOutput<typeof figure>, ruleset: Ruleset): Character {
  const read = importCharacter(new TextEncoder().encode(hdc), say);
  if ("cause" in read) throw new RangeError(say(`failure.${read.cause}`, { detail: read.detail }));
  const imported = { ...asCharacter({ ...read.system, tier: "super", expectingFight: true }, read.items), ruleset };
  const character = on.flatMap((name) => switchesNamed(imported, name)).reduce(withPowerOn, imported);
  return inState(character, unhurtState(character));
}
