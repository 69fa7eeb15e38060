/** The experience log. */
import { addUp } from "../core/total";
import { type ExperienceEntry, IMPORTED_EXPERIENCE } from "./stored";

export function experienceOf(log: readonly ExperienceEntry[]): number {
  return addUp(log.map(({ points }) => points));
}

/** The log with this entry in the place of the one with its id, or else at the end. */
export function withEntry(log: readonly ExperienceEntry[], entry: ExperienceEntry): ExperienceEntry[] {
  const isLogged = log.some(({ id }) => id === entry.id);
  return isLogged ? log.map((each) => (each.id === entry.id ? entry : each)) : [...log, entry];
}

export function withoutEntry(log: readonly ExperienceEntry[], id: string): ExperienceEntry[] {
  return log.filter((entry) => entry.id !== id);
}

/** The log of a character whose file has `total` experience. That includes any awards that were copied into the file. */
export function withImportedExperience(log: readonly ExperienceEntry[], total: number): ExperienceEntry[] {
  const awards = withoutEntry(log, IMPORTED_EXPERIENCE);
  const earlier = log.find(({ id }) => id === IMPORTED_EXPERIENCE) ?? {
    id: IMPORTED_EXPERIENCE,
    points: 0,
    reason: "",
    date: "",
  };
  const beyondAwards = Math.max(Math.min(earlier.points, total), total - experienceOf(awards));
  const points = total === earlier.points ? total : beyondAwards;
  return points > 0 ? [{ ...earlier, points }, ...awards] : awards;
}
