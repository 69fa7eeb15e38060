/** Importing a character a second time: what changes among its own fields. */
import { experienceOf, withImportedExperience } from "../rules/character/experience";
import type { FieldChange } from "../rules/character/import-changes";
import type { StoredCharacter } from "../rules/character/stored";
import type { Source } from "../rules/core/key-changes";
import { mergeFields, mergeNotes, mergeValue } from "./merge";
import type { Origin } from "./origin";
import type { Imported } from "./result";

/** What a file has a say in. Tier, damage and whatever a fight changed are not among it. */
export const BUILT_FIELDS = [
  "edition",
  "characteristics",
  "defenseManeuver",
  "running",
  "regeneration",
  "perception",
  "load",
  "mass",
  "extraDcs",
  "inanimate",
  "unstunnable",
  "automaton",
  "takesNoStun",
  "points",
] as const;

export function builtFields(system: StoredCharacter): Source {
  return Object.fromEntries(BUILT_FIELDS.map((key) => [key, system[key]]));
}

type Named = Pick<Imported, "name" | "system">;

/** A file that gives no base or limit does not take away one that was typed. */
function withHeldPoints(incoming: StoredCharacter, { points: held }: StoredCharacter): StoredCharacter {
  const { base, complicationLimit, other } = incoming.points;
  return {
    ...incoming,
    points: { base: base ?? held.base, complicationLimit: complicationLimit ?? held.complicationLimit, other },
  };
}

/** `system` has only the fields to write. With `discardEdits`, the file wins wherever it differs, but for the notes. */
export function characterChanges(
  incoming: Named,
  held: Named,
  origin: Origin | null,
  discardEdits = false,
): { name: string; system: Source; changes: FieldChange[] } {
  const name = mergeValue("name", {
    last: discardEdits ? held.name : origin?.name,
    held: held.name,
    incoming: incoming.name,
  });
  const fields = mergeFields({
    last: discardEdits ? builtFields(held.system) : origin?.system,
    held: builtFields(held.system),
    incoming: builtFields(withHeldPoints(incoming.system, held.system)),
  });
  const notes = mergeNotes({ last: origin?.notes ?? "", held: held.system.notes, incoming: incoming.system.notes });

  const inFile = experienceOf(incoming.system.experience);
  const isUnchanged = inFile === origin?.experience && !discardEdits;
  const experience = isUnchanged ? held.system.experience : withImportedExperience(held.system.experience, inFile);
  const before = experienceOf(held.system.experience);
  const total = mergeValue("experience", { last: before, held: before, incoming: experienceOf(experience) });
  return {
    name: name.value,
    system: { ...fields.value, notes: notes.value, experience },
    changes: [name, fields, total, notes].flatMap(({ changes }) => changes),
  };
}
