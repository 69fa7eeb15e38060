/** The characteristics as they are stored, and the items that follow from them: a punch and a leap. */
import { baseline, characteristicLimits, COMBAT_VALUES, FIGURED, PRIMARIES } from "../rules/character/characteristics";
import { DEFAULT_CHARACTER, type StoredCharacteristics } from "../rules/character/stored";
import { STORED_LIMITS } from "../rules/core/limits";
import { DEFAULT_MOVEMENT, PUNCH } from "../rules/powers/defaults";
import { editionUnitsToMetres } from "../rules/powers/hero-designer";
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
    const system = { ...DEFAULT_MOVEMENT, mode, metres };
    return metres === 4 || metres === 0
      ? []
      : [implied(mode, say(`name.${mode}`), "movement", { type: "movement", system })];
  });
}

export function impliedItems(template: Template, stats: Stats, remarks: Remarks, say: Say): ImportedItem[] {
  const punch = implied("punch", say("name.punch"), "punch", { type: "attack", system: PUNCH });
  return [...(isAlive(template) ? [punch] : []), ...ownMovement(template, stats, remarks, say)];
}
