/** A stat block that has been pasted and not imported. The browser keeps it, so that it outlasts a reload. */
import * as v from "valibot";
import { type Draft, newDraft } from "../../import/formats/draft";
import { QUESTIONS } from "../../import/text/result";
import { SYSTEM_ID } from "../../world/system";

const keptSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    text: v.string(),
    answers: v.record(v.picklist(QUESTIONS), v.string()),
    corrections: v.array(v.tuple([v.string(), v.string()])),
  }),
);

function storageKey(): string {
  return [SYSTEM_ID, "paste", game.user.id].join(".");
}

/** A blank one if none is kept. */
export function keptDraft(): Draft {
  const read = v.safeParse(keptSchema, localStorage.getItem(storageKey()));
  return read.success ? { ...read.output, corrections: new Map(read.output.corrections) } : newDraft();
}

export function keepDraft(draft: Draft): void {
  localStorage.setItem(storageKey(), JSON.stringify({ ...draft, corrections: [...draft.corrections] }));
}

export function dropDraft(): void {
  localStorage.removeItem(storageKey());
}
