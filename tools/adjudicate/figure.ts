/** A case's figure: a Hero Designer file, imported and with some of its powers switched on. */
import * as v from "valibot";
import { importCharacter } from "../../src/import/character";
import type { Imported } from "../../src/import/result";
import type { Character, Items } from "../../src/rules/character/character";
import { characteristicsOf } from "../../src/rules/character/current";
import { inState, limitsOf } from "../../src/rules/character/figure-state";
import { ownedPowers } from "../../src/rules/character/owned-powers";
import type { Working } from "../../src/rules/clock/exertion";
import { usePower } from "../../src/rules/clock/power-use";
import type { Ruleset } from "../../src/rules/core/ruleset";
import { ITEM_TYPES } from "../../src/rules/powers/stored";
import { eachPool } from "../../src/rules/state/conditions";
import { type FigureState, NO_POOLS } from "../../src/rules/state/figure";
import { EMPTY_JOURNAL } from "../../src/rules/state/journal";
import { say } from "../texts";

export const figure = v.object({ hdc: v.string(), on: v.nullish(v.array(v.string()), []) });

function asCharacter({ system, items }: Imported, ruleset: Ruleset): Character {
  const ofType = (type: string) =>
    items.filter((item) => item.type === type).map(({ key, name, system }) => ({ id: key, name, img: "", system }));
  return {
    stored: { ...system, tier: "super", expectingFight: true },
    items: Object.fromEntries(ITEM_TYPES.map((type) => [type, ofType(type)])) as Items,
    lastingEffects: [],
    statuses: [],
    losses: [],
    spent: [],
    isPC: false,
    phaseState: null,
    ruleset,
    now: 0,
  };
}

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

/** The parts of a compound power are named after it. */
function switchesNamed({ items }: Character, wanted: string): string[] {
  const isNamed = ({ name }: { name: string }): boolean => name === wanted || name.startsWith(`${wanted}: `);
  const switches = [...ownedPowers(items), ...items.framework].filter(isNamed);
  if (switches.length === 0 && !Object.values(items).flat().some(isNamed)) {
    throw new RangeError(`the figure has no power named "${wanted}"`);
  }
  return switches.map(({ id }) => id);
}

export function characterFrom({ hdc, on }: v.InferOutput<typeof figure>, ruleset: Ruleset): Character {
  const read = importCharacter(new TextEncoder().encode(hdc), say);
  if ("cause" in read) throw new RangeError(say(`failure.${read.cause}`, { detail: read.detail }));
  const imported = asCharacter(read, ruleset);
  const character = on.flatMap((name) => switchesNamed(imported, name)).reduce(withPowerOn, imported);
  return inState(character, unhurtState(character));
}
