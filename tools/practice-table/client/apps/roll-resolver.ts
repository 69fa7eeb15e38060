import { h } from "../core/html";
import { diceEntry, type Roll } from "../core/roll";
import { readSetting, settings } from "../core/settings";
import { declareCore } from "../core/strict";
import { ApplicationV2 } from "./application";

/** The window in which a user types the dice that they rolled. It shows their formula and nothing of what they are for. */
class RollResolver extends ApplicationV2 {
  static override DEFAULT_OPTIONS = { window: { title: "Roll Resolution" }, position: { width: 400 } };
  #answer: (faces: number[]) => void = () => undefined;

  constructor(readonly roll: Roll) {
    super();
  }

  /** Dice that are left blank are rolled by the computer. */
  awaitFulfillment(): Promise<number[]> {
    return new Promise((resolve, reject) => {
      this.#answer = resolve;
      this.render({ force: true }).catch(reject);
    });
  }

  override _renderHTML(): Promise<HTMLElement> {
    const input = h("input", { type: "text", "aria-label": this.roll.formula, placeholder: "3 5 1", autofocus: true });
    const onsubmit = (event: Event): void => {
      event.preventDefault();
      this.#answer((input.value.match(/[1-6]/g) ?? []).map(Number));
      void this.close();
    };
    const label = h("label", {}, this.roll.formula, input);
    return Promise.resolve(h("form", { class: "dialog-form", onsubmit }, label, h("button", {}, "Submit Rolls")));
  }

  override _replaceHTML(result: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(result);
  }

  override _onClose(): void {
    this.#answer([]);
  }
}
declareCore(RollResolver);

/** Stands in for Foundry's Dice Configuration. */
export function registerManualDice(): void {
  settings.register("core", "manualDice", { name: "Enter dice by hand", config: true, type: Boolean, default: false });
  diceEntry.ask = (roll) =>
    readSetting("core.manualDice") ? new RollResolver(roll).awaitFulfillment() : Promise.resolve([]);
}
