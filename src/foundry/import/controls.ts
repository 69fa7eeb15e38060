/** The buttons and drop zones that importing adds to Foundry's Actors tab and to a character's sheet. */
import { askForExtras } from "../apps/extras";
import { loaded } from "../core/lazy";
import { notifyingErrors, t } from "../core/notifications";
import { isCharacter } from "../data/documents";
import type { DropSheet } from "./save";

/** The importers load on first use. */
async function importFiles(files: readonly File[], sheet: DropSheet | null): Promise<void> {
  if (files.length === 0) return;
  const importer = await loaded(import("./files"));
  await importer.importFiles(files, sheet);
}

/** A window's element outlives its renders, and must be listened to once. */
const listening = new WeakSet<HTMLElement>();

function acceptFiles(zone: HTMLElement, sheet: DropSheet | null): void {
  if (listening.has(zone)) return;
  listening.add(zone);
  const listen = (type: "dragover" | "dragleave" | "drop"): void => {
    const handle = (event: DragEvent): void => {
      // Chromium also offers a picture that is dragged within the page as a file, but then with text beside it.
      const types = event.dataTransfer?.types ?? [];
      if (!types.includes("Files") || types.includes("text/html")) return;
      event.preventDefault();
      event.stopPropagation();
      zone.classList.toggle("s12-dropping", type === "dragover");
      const files = type === "drop" ? [...(event.dataTransfer?.files ?? [])] : [];
      void notifyingErrors(() => importFiles(files, sheet));
    };
    // On the way down, ahead of Foundry's own handlers, which expect a document.
    zone.addEventListener(type, handle, true);
  };
  for (const type of ["dragover", "dragleave", "drop"] as const) listen(type);
}

function pickFiles(page: Document, sheet: DropSheet | null): void {
  const input = Object.assign(page.createElement("input"), {
    type: "file",
    accept: ".hdc,.HDC,.json,.txt",
    multiple: !sheet,
  });
  input.addEventListener("change", () => void notifyingErrors(() => importFiles([...(input.files ?? [])], sheet)));
  input.click();
}

function button(page: Document, className: string, work: () => unknown): HTMLButtonElement {
  const element = Object.assign(page.createElement("button"), { type: "button", className });
  element.addEventListener("click", () => void notifyingErrors(work));
  return element;
}

function directoryButton(page: Document, icon: string, label: string, hint: string, work: () => unknown): HTMLElement {
  const element = Object.assign(button(page, "", work), { title: hint });
  element.append(Object.assign(page.createElement("i"), { className: `fa-solid ${icon}`, inert: true }), label);
  return element;
}

/** A player has the button too: it brings their own character up to date. */
function addToDirectory(directory: HTMLElement): void {
  acceptFiles(directory, null);
  if (directory.querySelector(".s12-directory")) return;
  const page = directory.ownerDocument;
  const row = Object.assign(page.createElement("div"), { className: "s12-directory action-buttons" });
  const pick = (): void => {
    pickFiles(page, null);
  };
  row.append(directoryButton(page, "fa-file-import", t("import.button"), t("import.buttonHint"), pick));
  if (game.user.can("TOKEN_CREATE"))
    row.append(directoryButton(page, "fa-users", t("extras.button"), t("extras.hint"), askForExtras));
  const actions = directory.querySelector(".header-actions");
  if (actions) actions.after(row);
  else (directory.querySelector(":scope > header") ?? directory).prepend(row);
}

function addToSheet(sheet: DropSheet, element: HTMLElement): void {
  if (!isCharacter(sheet.actor)) return;
  acceptFiles(element, sheet);
  element.querySelector(".s12-import-control")?.remove();
  if (!sheet.isEditable || sheet.actor.isToken) return;
  const control = button(
    element.ownerDocument,
    "header-control icon fa-solid fa-file-import s12-import-control",
    () => {
      pickFiles(element.ownerDocument, sheet);
    },
  );
  control.title = control.ariaLabel = t("import.sheetButton");
  element.querySelector(".window-header [data-action=close]")?.before(control);
}

export function registerImport(): void {
  Hooks.on("renderActorDirectory", (_directory, element) => {
    addToDirectory(element);
  });
  Hooks.on("renderActorSheetV2", (sheet, element) => {
    addToSheet(sheet, element);
  });
}
