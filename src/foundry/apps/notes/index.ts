/** What a character's sheet calls for its Notes tab. The editor's code loads when that tab is first opened. */
import { loaded } from "../../core/lazy";
import { notifyingErrors } from "../../core/notifications";
import type { NotesSheet, RichNotes } from "./rich-notes";

const opened = new WeakMap<NotesSheet, RichNotes>();

async function draw(sheet: NotesSheet, pane: HTMLElement): Promise<void> {
  const { RichNotes } = await loaded(import("./rich-notes"));
  const known = opened.get(sheet);
  if (known?.pane === pane) return known.draw();
  const notes = new RichNotes(sheet, pane);
  opened.set(sheet, notes);
  return notes.open();
}

export async function drawNotes(sheet: NotesSheet): Promise<void> {
  const pane = sheet.element.querySelector<HTMLElement>(".s12-notes");
  if (pane && (opened.has(sheet) || pane.closest(".tab.active"))) await notifyingErrors(() => draw(sheet, pane));
}

/** Closing the sheet saves what is being typed. */
export function closeNotes(sheet: NotesSheet): void {
  const notes = opened.get(sheet);
  opened.delete(sheet);
  void notifyingErrors(() => notes?.save());
}
