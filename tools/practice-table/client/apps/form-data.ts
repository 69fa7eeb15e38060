import type { Data } from "../../shared/data";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

function valueOf(control: Control): unknown {
  const numeric = ["number", "range"].includes(control.type);
  const { dtype = numeric ? "Number" : undefined } = control.dataset;
  if (control instanceof HTMLSelectElement && control.multiple)
    return [...control.selectedOptions].map(({ value }) => value);
  if (control instanceof HTMLInputElement && control.type === "checkbox") {
    if (dtype === "Boolean" || !control.hasAttribute("value")) return control.checked;
    if (!control.checked) return null;
  }
  if (dtype === "Number") return control.value.trim() === "" ? null : Number(control.value);
  return dtype === "Boolean" ? control.value === "true" : control.value;
}

/** A form's values under flat, dotted keys. Disabled controls are left out, and a repeated name gives an array. */
export class FormDataExtended {
  readonly object: Data = {};

  constructor(form: HTMLFormElement) {
    const controls = [...form.querySelectorAll<Control>("input[name], select[name], textarea[name]")].filter(
      (control) => !control.matches(":disabled"),
    );
    for (const name of new Set(controls.map((control) => control.name))) {
      const named = controls.filter((control) => control.name === name);
      const values = named.filter((control) => !control.matches("[type=radio]:not(:checked)")).map(valueOf);
      this.object[name] = values.length > 1 ? values : (values[0] ?? null);
    }
    for (const picture of form.querySelectorAll<HTMLElement>("img[data-edit]")) {
      this.object[picture.dataset.edit ?? ""] = picture.getAttribute("src");
    }
  }
}
