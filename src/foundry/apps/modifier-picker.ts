import { type ModifierOffer, searchOffers } from "../../views/sheets/items/modifier-offers";

/** The fold of an item's sheet that adds a modifier: a search box over a list of buttons. */
export class ModifierPicker {
  /** What has been typed. It is kept here, since a redraw puts the fold back as its template has it. */
  private typed = "";

  private offers: readonly ModifierOffer[] = [];

  constructor(private readonly sheet: HTMLElement) {
    sheet.addEventListener("input", ({ target }) => {
      const { search } = this;
      if (!search || target !== search) return;
      this.typed = search.value;
      this.filter();
    });
    sheet.addEventListener("keydown", (event) => {
      if (this.fold?.open && this.fold.contains(event.target as Node)) this.onKey(event);
    });
    // The browser would open the fold only after this click, too late for its search box to take the focus.
    sheet.addEventListener("click", (event) => {
      const { fold } = this;
      if (!fold || fold.open || (event.target as Element).closest("summary")?.parentElement !== fold) return;
      event.preventDefault();
      fold.open = true;
      this.search?.focus();
      fold.scrollIntoView({ block: "nearest" });
    });
  }

  /** What a custom modifier is to be called: whatever was looked for, unless that was the custom modifier itself. */
  get customName(): string {
    const typed = this.typed.trim();
    return this.offers.at(-1)?.name.toLowerCase().startsWith(typed.toLowerCase()) ? "" : typed;
  }

  /** After each redraw. */
  show(offers: readonly ModifierOffer[]): void {
    this.offers = offers;
    if (this.search && this.search.value !== this.typed) this.search.value = this.typed;
    this.filter();
  }

  /** Folds it away, and leaves the focus on its heading. */
  close(): void {
    this.typed = "";
    this.show(this.offers);
    this.fold?.removeAttribute("open");
    this.fold?.querySelector("summary")?.focus();
  }

  private get fold(): HTMLDetailsElement | null {
    return this.sheet.querySelector(".s12-picker");
  }

  private get search(): HTMLInputElement | null {
    return this.sheet.querySelector(".s12-picker input");
  }

  private get buttons(): HTMLElement[] {
    return [...this.sheet.querySelectorAll<HTMLElement>(".s12-picker button")];
  }

  private filter(): void {
    const found = searchOffers(this.offers, this.typed);
    for (const button of this.buttons) button.hidden = !found.some(({ key }) => key === button.dataset.what);
  }

  /** No key goes on to Foundry, where Escape closes the window and the arrows move a token. */
  private onKey(event: KeyboardEvent): void {
    const { key, target } = event;
    const { search } = this;
    const stops = [search, ...this.buttons.filter(({ hidden }) => !hidden)];
    const at = stops.findIndex((stop) => stop === target);
    event.stopPropagation();
    if (key === "Escape") this.close();
    else if (key === "ArrowDown") stops[at + 1]?.focus();
    else if (key === "ArrowUp") stops[at - 1]?.focus();
    else if (key !== "Enter" || target !== search) return;
    else if (this.typed.trim() !== "") stops[1]?.click();
    event.preventDefault();
  }
}
