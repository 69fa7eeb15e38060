/** A stand-in for Foundry's rich text editor when it is always open. It is the browser's own editing, with a short menu. */
import { randomID } from "../../shared/data";
import { cleanHTML, h, iconButton } from "../core/html";
import { violation } from "../core/strict";

function command(name: string, value?: string): void {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Browsers have no other way to edit at the caret.
  document.execCommand(name, false, value);
}

export class ProseMirrorElement extends HTMLElement {
  #content = h("div", { class: "editor-content", contenteditable: "true", role: "textbox", "aria-label": "Rich text" });
  #saved = "";

  connectedCallback(): void {
    if (this.hasAttribute("toggled") || this.hasAttribute("collaborate")) {
      throw violation("The table models no toggled or collaborative editor.");
    }
    // It starts again from its markup, so being moved or redrawn loses what was typed.
    const given = cleanHTML(this.getAttribute("value") ?? "").replace(/[ \t\r\n]+/g, " ");
    this.#content.innerHTML = (given || "<p></p>").replaceAll("<p></p>", "<p><br></p>");
    this.#saved = this.value;
    this.classList.add("editor", "prosemirror");
    this.replaceChildren(this.#menu(), this.#content);
    command("defaultParagraphSeparator", "p");
    this.#content.onkeydown = (event) => {
      if (event.code !== "KeyS" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.#save();
    };
  }

  /** With what is not yet saved, while it is on the page. */
  get value(): string {
    return this.isConnected ? this.#content.innerHTML.replaceAll("<p><br></p>", "<p></p>") : this.#saved;
  }

  set value(_html: string) {
    throw violation("An open editor ignores a new value.");
  }

  #menu(): HTMLElement {
    const entries = [
      iconButton("bold", "Bold", () => {
        command("bold");
      }),
      iconButton("italic", "Italic", () => {
        command("italic");
      }),
      iconButton("eye-slash", "Secret", () => {
        this.#toggleSecret();
      }),
      iconButton("floppy-disk", "Save", () => {
        this.#save();
      }),
    ];
    // The caret stays in the text.
    const onmousedown = (event: Event): void => {
      event.preventDefault();
    };
    return h("menu", { onmousedown }, ...entries.map((entry) => h("li", {}, entry)));
  }

  #toggleSecret(): void {
    const caret = getSelection()?.anchorNode ?? null;
    const block = [...this.#content.children].find((child) => child.contains(caret));
    if (!block) return;
    if (block.matches("section.secret")) {
      block.replaceWith(...block.childNodes);
      return;
    }
    const secret = h("section", { class: "secret", id: `secret-${randomID()}` });
    block.replaceWith(secret);
    secret.append(block);
    getSelection()?.collapse(block, block.childNodes.length);
  }

  #save(): void {
    this.dispatchEvent(new Event("save", { bubbles: true }));
    if (this.value === this.#saved) return;
    this.#saved = this.value;
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }
}
