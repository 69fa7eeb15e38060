import type { Locator } from "playwright-core";
import { button, tab } from "./fight";

export const notesText = (sheet: Locator): Locator => sheet.locator(".s12-notes-text");

/** Opens the editor, and types on a new line at its end. */
export async function typeNotes(sheet: Locator, text: string): Promise<void> {
  await tab(sheet, "Notes").click();
  await button(sheet, "Edit notes").click();
  const editor = sheet.getByRole("textbox", { name: "Rich text" });
  await editor.press("Control+End");
  if ((await editor.innerText()).trim() !== "") await editor.press("Enter");
  await sheet.page().keyboard.type(text);
}

export async function saveNotes(sheet: Locator): Promise<void> {
  await button(sheet, "Save notes").click();
  await notesText(sheet).waitFor();
}
