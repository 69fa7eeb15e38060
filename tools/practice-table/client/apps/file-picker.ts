import { h } from "../core/html";
import { declareCore } from "../core/strict";
import { ApplicationV2 } from "./application";

/** Foundry's file picker in brief: the system's own pictures, and one click to choose. */
export class FilePicker extends ApplicationV2 {
  static override DEFAULT_OPTIONS = { id: "file-picker", window: { title: "Image Browser" }, position: { width: 480 } };

  override async _renderHTML(): Promise<HTMLElement> {
    const paths = (await (await fetch("pictures")).json()) as string[];
    const choice = (path: string): HTMLElement => {
      const onclick = (): void => {
        (this.options.callback as (path: string) => void)(path);
        void this.close();
      };
      const picture = h("img", { src: path, alt: "", loading: "lazy" });
      return h("button", { type: "button", title: path, onclick }, picture, path.replace(/.*\//, ""));
    };
    return h("div", { class: "pt-pictures" }, ...paths.map(choice));
  }

  override _replaceHTML(result: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(result);
  }
}
declareCore(FilePicker);
