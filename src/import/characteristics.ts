/** The characteristics as they are stored, and the items that follow from them: a punch, a leap, a hull. */
import { baseline, characteristicLimits, COMBAT_VALUES, FIGURED, PRIMARIES } from "../rules/character/characteristics";
import { DEFAULT_CHARACTER, type StoredCharacteristics } from "../rules/character/stored";
import { STORED_LIMITS } from "../rules/core/limits";
import { DEFAULT_DEFENSE, DEFAULT_MOVEMENT, PUNCH } from "../rules/powers/defaults";
import { editionUnitsToMetres } from "./conversion";
import { endOf } from "./cost";
import { type Entry, find, says } from "./entry";
import type { Remarks } from "./remarks";
import type { ImportedItem, Say, Stats, TypedItemData } from "./result";
import type { Template } from "./template";

export function isAlive({ kind }: Template): boolean {
  return kind === "person" || kind === "automaton";
}

/** What is as the rules would figure it stays blank, and so follows later edits. */
export function storedCharacteristics(template: Template, stats: Stats, remarks: Remarks): StoredCharacteristics {
  const { edition } = template;
  const stored = { ...DEFAULT_CHARACTER.characteristics };
  const fit = (key: keyof StoredCharacteristics, value: number): number =>
    remarks.fit(value, characteristicLimits(key));
  // A thing has no CON or STUN, but at STUN 0 it would lie Knocked Out.
  for (const key of PRIMARIES) stored[key] = fit(key, stats[key] ?? (key === "con" || key === "body" ? 10 : 0));
  const usual = baseline(edition, stored);
  for (const key of edition === 6 ? [...FIGURED, ...COMBAT_VALUES] : FIGURED) {
    const value = fit(key, stats[key] ?? (key === "stun" || key === "end" ? usual[key] : 0));
    stored[key] = value === usual[key] ? null : value;
  }
  return stored;
}

function implied(source: string, name: string, icon: string, typed: TypedItemData): ImportedItem {
  return { ...typed, key: source, source, name, icon };
}

/** Swimming and Leaping are listed only where they are more, or less, than anybody's. */
function ownMovement(template: Template, stats: Stats, remarks: Remarks, say: Say): ImportedItem[] {
  return (["leaping", "swimming"] as const).flatMap((mode) => {
    const metres = remarks.fit(
      editionUnitsToMetres(Math.max(0, stats[mode] ?? 0), template.edition),
      STORED_LIMITS.points,
    );
    const system = { ...DEFAULT_MOVEMENT, mode, metres, upkeep: endOf(metres / 2, 1) };
    return metres === 4 || metres === 0
      ? []
      : [implied(mode, say(`name.${mode}`), "movement", { type: "movement", system })];
  });
}

/** Only an item can be resistant or Hardened, so such PD or ED moves from the characteristic into one. */
function toughness(template: Template, bought: readonly Entry[], stats: Stats, say: Say): ImportedItem[] {
  if (!isAlive(template)) {
    const { pd = 0, ed = 0 } = stats;
    const hardened = bought.some(({ modifiers }) => find(modifiers, "HARDENED"));
    const system = { ...DEFAULT_DEFENSE, pd, ed, hardened };
    return pd + ed > 0 ? [implied("hull", say("name.hull"), "battle-armor", { type: "defense", system })] : [];
  }
  return (["pd", "ed"] as const).flatMap((type) => {
    const entry = find(bought, type.toUpperCase());
    const [resistant = false, hardened = false] = ["RESISTANT", "HARDENED"].map(
      (what) => !!find(entry?.modifiers ?? [], what),
    );
    if (!entry || (!resistant && !hardened)) return [];
    const points = says(entry, "ADD_MODIFIERS_TO_BASE") ? (stats[type] ?? 0) : entry.levels;
    const system = { ...DEFAULT_DEFENSE, [type]: Math.max(0, Math.floor(points)), resistant, hardened };
    return [implied(type, say("name.tough", { defense: type.toUpperCase() }), "defense", { type: "defense", system })];
  });
}

/** `tough` are made of the character's own PD and ED, which `takeOwnDefense` has yet to give up. */
export function impliedItems(template: Template, bought: readonly Entry[], stats: Stats, remarks: Remarks, say: Say) {
  const punch = isAlive(template)
    ? [implied("punch", say("name.punch"), "punch", { type: "attack", system: PUNCH })]
    : [];
  return {
    others: [...punch, ...ownMovement(template, stats, remarks, say)],
    tough: toughness(template, bought, stats, say),
  };
}
