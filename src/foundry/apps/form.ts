import { formatDice, parseDice } from "../../rules/dice/dice";
import { readNumber } from "../../rules/limits";
import { badNumberText } from "../../views/text";
import { t, warn } from "../messages";
import { templatePath } from "../system";

export const SHEET_PARTIALS = ["field", "identity", "limited", "notes"].map((name) => templatePath(`sheets/${name}`));

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
type Value = string | number | boolean | null;
export type Edits = Record<string, Value>;

function isEdited(control: Control): boolean {
  if ("options" in control) return [...control.options].some((option) => option.selected && !option.defaultSelected);
  if ("checked" in control && control.type === "checkbox") return control.checked !== control.defaultChecked;
  return control.value !== control.defaultValue || control.validity.badInput;
}

function stamp(control: Control): string {
  return `${control.value}:${String("checked" in control && control.checked)}`;
}

function read(control: Control): { value: Value } | { error: string } {
  const { label = "", kind, optional } = control.dataset;
  if ("checked" in control && control.type === "checkbox") return { value: control.checked };
  if ("step" in control && control.type === "number") {
    if (optional && control.value === "" && !control.validity.badInput) return { value: null };
    const limits = { min: Number(control.min), max: Number(control.max), step: Number(control.step) };
    const value = readNumber(control.value, limits);
    return value === null ? { error: badNumberText(t, label, limits) } : { value };
  }
  if (kind === "dice") {
    const dice = parseDice(control.value);
    return dice ? { value: formatDice(dice) } : { error: t("error.dice", { typed: control.value }) };
  }
  if (control.required && control.value.trim() === "") return { error: t("error.blank", { label }) };
  return { value: control.value };
}

/**
 * Only what the user changed, so that a sheet left open never writes a stale STUN over a fresh hit. A value that makes
 * no sense is explained and left out, where Foundry would clamp it in silence.
 */
function editsIn(form: HTMLFormElement): { edits: Edits; errors: string[] } {
  const edits: Edits = {};
  const errors: string[] = [];
  for (const control of form.querySelectorAll<Control>("input[name], select[name], textarea[name]")) {
    // Enter both changes a field and submits its form.
    if (control.dataset.seen ? control.dataset.seen === stamp(control) : !isEdited(control)) continue;
    control.dataset.seen = stamp(control);
    const result = read(control);
    if ("error" in result) errors.push(result.error);
    else edits[control.name] = result.value;
  }
  return { edits, errors };
}

/** The browser's own check would stop a submit with a vaguer message, and refuse a push of 7 for its step of 5. */
export function explainOwnErrors(form: HTMLElement): void {
  form.setAttribute("novalidate", "");
}

interface Sheet {
  isEditable: boolean;
  render(): Promise<unknown>;
}

/** A refused or equal value causes no update, so the sheet is redrawn to put its field right. */
export async function saveForm(
  sheet: Sheet,
  form: HTMLFormElement,
  save: (edits: Edits) => Promise<unknown>,
): Promise<void> {
  const { edits, errors } = editsIn(form);
  errors.forEach(warn);
  const edited = Object.keys(edits).length > 0;
  const saved = edited && sheet.isEditable && (await save(edits));
  if (!saved && (edited || errors.length > 0)) await sheet.render();
}
