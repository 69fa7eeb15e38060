/** From the files that a user dropped or picked to actors and a report. */
import { failure, MOST_BYTES } from "../../import/failure";
import type { FileCharacter } from "../../import/formats/exported-actor";
import { importFile, type TextFile } from "../../import/formats/file";
import { likeness } from "../../import/origin";
import type { Side } from "../../rules/character/sides";
import { confirm } from "../apps/confirm";
import { t } from "../core/notifications";
import { isCharacter } from "../data/documents";
import { namesakesOf } from "./destinations";
import { PasteWindow } from "./paste";
import { ImportReport, type Outcome } from "./report";
import {
  afterOtherImports,
  type DropSheet,
  isBlank,
  nameFromFile,
  Problem,
  problemText,
  refuseIfLocked,
  saveNew,
  saveOver,
  say,
} from "./save";
import { type ImportedFile, originOf } from "./write";

interface Batch {
  files: readonly File[];
  sheet: DropSheet | null;
  /** No actor takes two files of one drop, or the second would silently replace the first. */
  written: Set<Actor.Implementation>;
}

async function read(file: File): Promise<(FileCharacter | TextFile) & ImportedFile> {
  const buffer =
    file.size > MOST_BYTES ? null : await file.arrayBuffer().catch(() => Promise.reject(new Problem("unreadable")));
  const result = buffer ? importFile(new Uint8Array(buffer), say) : failure("tooLarge");
  if ("cause" in result)
    throw new Problem(result.cause === "notStatBlock" ? "unknownFile" : result.cause, { detail: result.detail });
  return { ...result, file: file.name, name: result.name || nameFromFile(file.name) };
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

/** One file goes to the sheet that it was dropped on. Of several, only that character's own does. */
async function actorFor(imported: ImportedFile, batch: Batch): Promise<Actor.Implementation | undefined> {
  const { sheet, files, written } = batch;
  const own = sheet !== null && !written.has(sheet.actor) && isSameCharacter(sheet.actor, imported);
  if (!sheet || (files.length > 1 && !own)) return confirmedImport(imported, batch);
  const { actor } = sheet;
  const { name } = actor;
  refuseIfLocked(sheet);
  const question = t("import.replace", { file: imported.file, incoming: imported.name, name });
  if (!own && !isBlank(actor) && !(await confirm("import.replaceTitle", question)))
    throw new Problem("declined", { name });
  return actor;
}

/** What a new character is until the report's question is answered. */
function usualSide(): Side {
  return game.user.isGM ? "neutral" : "friendly";
}

/** A stat block goes to the paste window, and has no outcome yet. One of several does so only if there is something to ask. */
async function importStatBlock(imported: TextFile & ImportedFile, { files, sheet }: Batch): Promise<Outcome[]> {
  const { file, text, name, questions } = imported;
  const alone = files.length === 1;
  const isClear = questions.length === 0 && namesakesOf(name).length === 0 && game.user.can("ACTOR_CREATE");
  if (!alone && isClear) return [await saveNew(imported, usualSide())];
  if (alone && sheet) refuseIfLocked(sheet);
  await PasteWindow.open({ file, text, droppedOn: alone && sheet ? sheet.actor : null });
  return alone ? [] : [{ file, problem: say("failure.waiting") }];
}

async function importOne(file: File, batch: Batch): Promise<Outcome[]> {
  const imported = await read(file);
  if ("text" in imported) return importStatBlock(imported, batch);
  const existing = await actorFor(imported, batch);
  // Edits that were made to somebody else mean nothing to this character.
  const outcome = existing
    ? await saveOver(existing, imported, !isSameCharacter(existing, imported))
    : await saveNew(imported, imported.side ?? usualSide());
  batch.written.add(outcome.document);
  return [outcome];
}

async function importBatch(files: readonly File[], sheet: DropSheet | null): Promise<void> {
  const batch: Batch = { files, sheet, written: new Set() };
  const count = files.length;
  const bar =
    count > 1 ? ui.notifications.info(t("import.progressStart", { count }), { progress: true, console: false }) : null;
  const outcomes: Outcome[] = [];
  for (const [index, file] of files.entries()) {
    const message = foundry.utils.escapeHTML(t("import.progress", { number: index + 1, count, file: file.name }));
    bar?.update({ message, pct: index / count });
    const failed = (error: unknown): Outcome[] => [{ file: file.name, problem: problemText(error) }];
    outcomes.push(...(await importOne(file, batch).catch(failed)));
  }
  bar?.update({ message: t("import.progressDone", { count }), pct: 1 });
  if (outcomes.length > 0) await ImportReport.open(outcomes);
}

export function importFiles(files: readonly File[], sheet: DropSheet | null): Promise<void> {
  return afterOtherImports(() => importBatch(files, sheet));
}
