/** A browser drops from a number field whatever it does not expect, and so makes 5 of "0,5" and 12 of "1/2". */
import { t, warn } from "../core/notifications";

/** Signs as other keyboards and books write them. */
const PLAIN_SIGNS: Partial<Record<string, string>> = { ",": ".", "−": "-", "–": "-", "½": ".5" };

/** Three digits after a comma are thousands. */
const THOUSANDS = /^(-?[1-9]\d*)\.(\d{3})$/;

/** The fields whose decimal point was typed as a comma. */
const pointIsComma = new WeakSet<HTMLInputElement>();

function inPlainSigns(typed: string): string {
  return typed.replace(/,(?=\d{3}\b)|\s/g, "").replace(/\D/g, (sign) => PLAIN_SIGNS[sign] ?? sign);
}

function insert(field: HTMLInputElement, text: string): void {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- A number field has no other way to write at its caret.
  field.ownerDocument.execCommand("insertText", false, text);
}

function checkTyping(event: InputEvent, field: HTMLInputElement, typed: string): void {
  const plain = inPlainSigns(typed);
  const isNumeric = /^[\d.+-]*$/.test(plain);
  if (typed === ",") pointIsComma.add(field);
  else if (plain.includes(".")) pointIsComma.delete(field);
  if (isNumeric && plain === typed) return;
  event.preventDefault();
  if (!isNumeric) warn(t("error.notInNumber", { typed }));
  else if (plain !== "") insert(field, plain);
}

/** In the number fields below this element, a comma is read as it was meant and anything else that is left out is named. */
export function guardNumberFields(root: HTMLElement): void {
  root.addEventListener("beforeinput", (event) => {
    const field = event.target as HTMLInputElement;
    if (field.type === "number" && event.data) checkTyping(event, field, event.data);
  });
  // It captures, so that the window's own listeners read the whole number.
  root.addEventListener(
    "input",
    ({ target }) => {
      const field = target as HTMLInputElement;
      if (pointIsComma.has(field) && THOUSANDS.test(field.value)) field.value = field.value.replace(THOUSANDS, "$1$2");
    },
    { capture: true },
  );
}
