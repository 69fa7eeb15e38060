/** The box that filters a character's lists. */

const FILTER = ".s12-filter input";

export function clearFilter(sheet: HTMLElement): void {
  const box = sheet.querySelector<HTMLInputElement>(FILTER);
  if (!box) return;
  box.value = "";
  box.focus();
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Enter goes to the first thing found, and Escape clears the box before it closes the window. */
export function bindFilter(sheet: HTMLElement, onChange: (filter: string) => void): void {
  sheet.addEventListener("input", ({ target }) => {
    const box = target as HTMLInputElement;
    if (box.matches(FILTER)) onChange(box.value);
  });
  sheet.addEventListener("keydown", (event) => {
    const box = event.target as HTMLInputElement;
    if (!box.matches(FILTER) || box.value === "" || (event.key !== "Enter" && event.key !== "Escape")) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.key === "Escape") clearFilter(sheet);
    else sheet.querySelector<HTMLElement>(".tab.active :is(.s12-name, .s12-standard button)")?.focus();
  });
}
