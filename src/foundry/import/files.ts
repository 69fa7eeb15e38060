/** From the files that a user dropped or picked to actors and a report. */
import { likeness } from "../../import/again";
import { importCharacter } from "../../import/character";
import { failure, MOST_BYTES } from "../../import/failure";
import type { Say } from "../../import/result";
import type { Outcome } from "../../views/import/report";
import { confirm } from "../apps/confirm";
import { t } from "../core/notices";
import { isCharacter } from "../data/documents";
import { setPortrait } from "./portrait";
import { ImportReport } from "./report";
import { type Arrival, createCharacter, originOf, updateCharacter } from "./write";

const say: Say = (key, values) => t(`import.${key}`, values);

/** The sheet that the files were dropped on. */
export interface Destination {
  actor: Actor.Implementation;
  isEditable: boolean;
}

interface Batch {
  files: readonly File[];
  sheet: Destination | null;
  /** No actor takes two files of one drop, or the second would silently replace the first. */
  written: Set<Actor.Implementation>;
}

/** A reason for leaving one file out, which the report shows. */
class Problem extends Error {
  constructor(key: string, values: Parameters<Say>[1] = {}) {
    super(say(`failure.${key}`, values));
  }
}

async function read(file: File): Promise<Arrival> {
  const buffer =
    file.size > MOST_BYTES ? null : await file.arrayBuffer().catch(() => Promise.reject(new Problem("unreadable")));
  const result = buffer ? importCharacter(new Uint8Array(buffer), say) : failure("tooLarge");
  if ("cause" in result) throw new Problem(result.cause, { detail: result.detail });
  return {
    ...result,
    file: file.name,
    name: result.name || file.name.replace(/\.hdc$/i, "").trim() || say("name.unnamed"),
  };
}

function earlierImport(arrival: Arrival, { files, written }: Batch): Actor.Implementation | undefined {
  const others = new Set(files.map(({ name }) => name).filter((name) => name !== arrival.file));
  const ranked = game.actors.contents.flatMap((actor) => {
    const origin = actor.visible && isCharacter(actor) && !written.has(actor) ? originOf(actor) : null;
    const score = origin && !others.has(origin.file) ? likeness(origin, arrival) : 0;
    return score > 0 ? [{ actor, score }] : [];
  });
  return ranked.sort((a, b) => Number(b.actor.isOwner) - Number(a.actor.isOwner) || b.score - a.score)[0]?.actor;
}

/** Under another file name it may be a later version, or a copy that was made into somebody else. */
async function confirmedImport(arrival: Arrival, batch: Batch): Promise<Actor.Implementation | undefined> {
  const actor = earlierImport(arrival, batch);
  const known = actor && originOf(actor)?.file;
  if (!actor?.isOwner || !known || known.toLowerCase() === arrival.file.toLowerCase()) return actor;
  const question = t("import.version", { file: arrival.file, name: actor.name, known });
  return (await confirm("import.versionTitle", question)) ? actor : undefined;
}

function isSameCharacter(actor: Actor.Implementation, arrival: Arrival): boolean {
  const origin = originOf(actor);
  return actor.name === arrival.name || (origin !== null && likeness(origin, arrival) > 0);
}

/** Nothing would be lost on a character that has only the punch that it was made with. */
function isBlank(actor: Actor.Implementation): boolean {
  return !originOf(actor) && actor.items.size <= 1;
}

/** One file goes to the sheet that it was dropped on. Of several, only that character's own does. */
async function actorFor(arrival: Arrival, batch: Batch): Promise<Actor.Implementation | undefined> {
  const { sheet, files, written } = batch;
  const own = sheet !== null && !written.has(sheet.actor) && isSameCharacter(sheet.actor, arrival);
  if (!sheet || (files.length > 1 && !own)) return confirmedImport(arrival, batch);
  const { actor } = sheet;
  const { name } = actor;
  if (!sheet.isEditable) throw new Problem(actor.pack ? "locked" : "mayNotEdit", { name });
  if (actor.isToken) throw new Problem("unlinked", { name });
  const question = t("import.replace", { file: arrival.file, incoming: arrival.name, name });
  if (!own && !isBlank(actor) && !(await confirm("import.replaceTitle", question)))
    throw new Problem("declined", { name });
  return actor;
}

async function importFile(file: File, batch: Batch): Promise<Outcome> {
  const arrival = await read(file);
  const existing = await actorFor(arrival, batch);
  if (existing && !existing.isOwner) throw new Problem("mayNotEdit", { name: existing.name });
  if (!existing && !game.user.can("ACTOR_CREATE")) throw new Problem("mayNotCreate");

  const gone = existing ? await updateCharacter(existing, arrival) : [];
  const actor = existing ?? (await createCharacter(arrival));
  batch.written.add(actor);
  const notices = await setPortrait(actor, arrival.portrait, !existing);
  if (gone.length > 0) notices.push(t("import.report.removed", { list: gone.join(", ") }));
  const shown = { id: actor.uuid, name: actor.name, img: actor.img ?? "" };
  return { file: file.name, actor: shown, updated: existing !== undefined, lines: arrival.report, notices };
}

function problemText(error: unknown): string {
  if (error instanceof Problem) return error.message;
  return say("failure.notSaved", { reason: error instanceof Error ? error.message : String(error) });
}

async function importBatch(files: readonly File[], sheet: Destination | null): Promise<void> {
  const batch: Batch = { files, sheet, written: new Set() };
  const count = files.length;
  const bar =
    count > 1 ? ui.notifications.info(t("import.progressStart", { count }), { progress: true, console: false }) : null;
  const outcomes: Outcome[] = [];
  for (const [index, file] of files.entries()) {
    const message = foundry.utils.escapeHTML(t("import.progress", { number: index + 1, count, file: file.name }));
    bar?.update({ message, pct: index / count });
    outcomes.push(
      await importFile(file, batch).catch((error: unknown) => ({ file: file.name, problem: problemText(error) })),
    );
  }
  bar?.update({ message: t("import.progressDone", { count }), pct: 1 });
  await ImportReport.open(outcomes);
}

/** Drops wait in line, so that one file dropped twice in haste makes one actor. */
let importing: Promise<unknown> = Promise.resolve();

export function importFiles(files: readonly File[], sheet: Destination | null): Promise<void> {
  const done = importing.then(() => importBatch(files, sheet));
  importing = Promise.allSettled([done]);
  return done;
}
