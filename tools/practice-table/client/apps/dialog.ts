import type { Data } from "../../shared/data";
import { cleanHTML, h, parseHTML } from "../core/html";
import { i18n } from "../core/i18n";
import { declareCore } from "../core/strict";
import { ApplicationV2 } from "./application";

interface Choice {
  label?: string;
  default?: boolean;
  callback?: (event: Event, button: HTMLElement, dialog: DialogV2) => unknown;
}

interface Question extends Data {
  content?: string;
  yes?: Choice;
  no?: Choice;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS = { id: "dialog-{id}", tag: "dialog", classes: ["dialog"], position: { width: 400 } };
  #answer: (result: unknown) => void = () => undefined;

  /** Resolves true or false, or null if the window is closed. "No" is the default. */
  static confirm(question: Question = {}): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const dialog = new DialogV2(question);
      dialog.#answer = resolve;
      dialog.render({ force: true }).catch(reject);
    });
  }

  override _renderHTML(): Promise<HTMLElement> {
    const { content = "", yes = {}, no = {} } = this.options as Question;
    const choice = ({ label, callback }: Choice, result: boolean, autofocus: boolean): HTMLElement => {
      const onclick = async (event: Event): Promise<void> => {
        this.#answer((await callback?.(event, event.currentTarget as HTMLElement, this)) ?? result);
        await this.close();
      };
      return h("button", { type: "button", autofocus, onclick }, i18n.localize(label ?? (result ? "Yes" : "No")));
    };
    const footer = h(
      "footer",
      { class: "form-footer" },
      choice(yes, true, !!yes.default),
      choice(no, false, !yes.default),
    );
    return Promise.resolve(h("div", { class: "dialog-form" }, h("div", {}, parseHTML(cleanHTML(content))), footer));
  }

  override _replaceHTML(result: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(result);
    this.element.toggleAttribute("open", true);
  }

  override _onClose(): void {
    this.#answer(null);
  }
}
declareCore(DialogV2);
