/** What keeps a character's numbers when it moves to the other edition, which fills its blanks in another way. */
import { COMBAT_VALUES, FIGURED, figureCharacteristics, storesCombatValues } from "./characteristics";
import type { StoredCharacter, StoredCharacteristics } from "./stored";

type Build = Pick<StoredCharacter, "edition" | "characteristics">;

export interface CvChange {
  key: (typeof COMBAT_VALUES)[number];
  from: number;
  to: number;
}

/** The blanks that would come to something else in `edition`, each with the value that it has now. */
export function blanksToFill(build: Build, edition: number): Partial<StoredCharacteristics> {
  const { characteristics } = build;
  const before = figureCharacteristics(build.edition, characteristics);
  const after = figureCharacteristics(edition, characteristics);
  const keys = storesCombatValues(edition) ? [...FIGURED, ...COMBAT_VALUES] : FIGURED;
  const changing = keys.filter((key) => characteristics[key] === null && before[key] !== after[key]);
  return Object.fromEntries(changing.map((key) => [key, before[key]]));
}

/** The CVs that change even so: 5th edition always figures them, and 6th takes up any that were typed earlier. */
export function cvChanges(build: Build, edition: number): CvChange[] {
  const before = figureCharacteristics(build.edition, build.characteristics);
  const after = figureCharacteristics(edition, { ...build.characteristics, ...blanksToFill(build, edition) });
  return COMBAT_VALUES.map((key) => ({ key, from: before[key], to: after[key] })).filter(({ from, to }) => from !== to);
}
