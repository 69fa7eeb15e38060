/** Notes that have been typed and not saved. The browser keeps them, so that they outlast a reload. */
import * as v from "valibot";
import { SYSTEM_ID } from "../../../world/system";

const draftSchema = v.pipe(v.string(), v.parseJson(), v.object({ base: v.string(), text: v.string() }));

/** `base` is what the notes were when the typing began. */
export type Draft = v.InferOutput<typeof draftSchema>;

interface Noted {
  uuid: string | null;
}

function keyFor({ uuid }: Noted): string {
  return [SYSTEM_ID, "notes", game.user.id, uuid].join(".");
}

export function draftFor(noted: Noted): Draft | null {
  const read = v.safeParse(draftSchema, localStorage.getItem(keyFor(noted)));
  return read.success ? read.output : null;
}

export function keepDraft(noted: Noted, draft: Draft): void {
  localStorage.setItem(keyFor(noted), JSON.stringify(draft));
}

export function dropDraft(noted: Noted): void {
  localStorage.removeItem(keyFor(noted));
}
