/** From the files that a user dropped or picked to actors and a report. */
import { importCharacter } from "../../import/character";
import { failure, MOST_BYTES } from "../../import/failure";
import { likeness } from "../../import/reimport";
import type { Say } from "../../import/result";
import type { ImportOutcome } from "../../views/import/report";
import { confirm } from "../apps/confirm";
import { t } from "../core/notifications";
import { isCharacter } from "../data/documents";
import { setPortrait } from "./portrait";
import { ImportReport } from "./report";
import { createCharacter, type ImportedFile, originOf, updateCharacter } from "./write";

const say: Say = (key, values) => t(`import.${key}`, values);

/** The sheet that the files were dropped on. */
export interface DropSheet {
  actor: Actor.Implementation;
  isEditable: boolean;
}

interface Batch {
  files: readonly File[];
  sheet: DropSheet | null;
  /** No actor takes two files of one drop, or the second would silently replace the first. */
  written: Set<Actor.Implementation>;
}

/** A reason for leaving one file out, which the report shows. */
class Problem extends Error {
  constructor(key: string, values: Parameters<Say>[1] = {}) {
    super(say(`failure.${key}`, values));
  }
}

async function read(file: File): Promise<ImportedFile> {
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

function earlierImport(imported: ImportedFile, { files, written }: Batch): Actor.Implementation | undefined {
  const others = new Set(files.map(({ name }) => name).filter((name) => name !== imported.file));
  const ranked = game.actors.contents.flatMap((actor) => {
    const origin = actor.visible && isCharacter(actor) && !written.has(actor) ? originOf(actor) : null;
    const score = origin && !others.has(origin.file) ? likeness(origin, imported) : 0;
    return score > 0 ? [{ actor, score }] : [];
  });
  return ranked.sort((a, b) => Number(b.actor.isOwner) - Number(a.actor.isOwner) || b.score - a.score)[0]?.actor;
}

/** Under another file name it may be a later version, or a copy that was made into somebody else. */
async function confirmedImport(imported: ImportedFile, batch: Batch): Promise<Actor.Implementation | undefined> {
  const actor = earlierImport(imported, batch);
  const known = actor && originOf(actor)?.file;
  if (!actor?.isOwner || !known || known.toLowerCase() === imported.file.toLowerCase()) return actor;
  const question = t("import.version", { file: imported.file, name: actor.name, known });
  return (await confirm("import.versionTitle", question)) ? actor : undefined;
}

function isSameCharacter(actor: Actor.Implementation, imported: ImportedFile): boolean {
  const origin = originOf(actor);
  return actor.name === imported.name || (origin !== null && likeness(origin, imported) > 0);
}

/** Nothing would be lost on a character that has only the punch that it was made with. */
function isBlank(actor: Actor.Implementation): boolean {
  return !originOf(actor) && actor.items.size <= 1;
}

/** One file goes to the sheet that it was dropped on. Of several, only that character's own does. */
async function actorFor(imported: ImportedFile, batch: Batch): Promise<Actor.Implementation | undefined> {
  const { sheet, files, written } = batch;
  const own = sheet !== null && !written.has(sheet.actor) && isSameCharacter(sheet.actor, imported);
  if (!sheet || (files.length > 1 && !own)) return confirmedImport(imported, batch);
  const { actor } = sheet;
  const { name } = actor;
  if (!sheet.isEditable) throw new Problem(actor.pack ? "locked" : "mayNotEdit", { name });
  if (actor.isToken) throw new Problem("unlinked", { name });
  const question = t("import.replace", { file: imported.file, incoming: imported.name, name });
  if (!own && !isBlank(actor) && !(await confirm("import.replaceTitle", question)))
    throw new Problem("declined", { name });
  return actor;
}

async function importFile(file: File, batch: Batch): Promise<ImportOutcome> {
  const imported = await read(file);
  const existing = await actorFor(imported, batch);
  if (existing && !existing.isOwner) throw new Problem("mayNotEdit", { name: existing.name });
  if (!existing && !game.user.can("ACTOR_CREATE")) throw new Problem("mayNotCreate");

  const gone = existing ? await updateCharacter(existing, imported) : [];
  const actor = existing ?? (await createCharacter(imported));
  batch.written.add(actor);
  const notices = await setPortrait(actor, imported.portrait, !existing);
  if (gone.length > 0) notices.push(t("import.report.removed", { list: gone.join(", ") }));
  const shown = { id: actor.uuid, name: actor.name, img: actor.img ?? "" };
  return { file: file.name, actor: shown, updated: existing !== undefined, lines: imported.report, notices };
}

function problemText(error: unknown): string {
  if (error instanceof Problem) return error.message;
  return say("failure.notSaved", { reason: error instanceof Error ? error.message : String(error) });
}

async function importBatch(files: readonly File[], sheet: DropSheet | null): Promise<void> {
  const batch: Batch = { files, sheet, written: new Set() };
  const count = files.length;
  const bar =
    count > 1 ? ui.notifications.info(t("import.progressStart", { count }), { progress: true, console: false }) : null;
  const outcomes: ImportOutcome[] = [];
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

export function importFiles(files: readonly File[], sheet: DropSheet | null): Promise<void> {
  const done = importing.then(() => importBatch(files, sheet));
  importing = Promise.allSettled([done]);
  return done;
}
