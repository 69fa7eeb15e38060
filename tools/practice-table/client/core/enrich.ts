import { h } from "./html";
import { violation } from "./strict";

interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher(match: RegExpMatchArray, options: object): HTMLElement | null | Promise<HTMLElement | null>;
  onRender?(element: HTMLElement): unknown;
}

/** `CONFIG.TextEditor`. */
export const textEditor = { enrichers: [] as Enricher[] };

/** `onRender` runs each time that the text is put on the page. */
class EnrichedContent extends HTMLElement {
  connectedCallback(): void {
    textEditor.enrichers.find(({ id }) => id === this.dataset.enricher)?.onRender?.(this);
  }
}
customElements.define("enriched-content", EnrichedContent);

function textNodes(root: Node): Text[] {
  return [...root.childNodes].flatMap((node) => (node instanceof Text ? node : textNodes(node)));
}

function wrapped(entry: Enricher, element: HTMLElement): HTMLElement {
  if (!entry.onRender) return element;
  if (!entry.id) throw violation("An enricher with onRender needs an id.");
  const wrapper = document.createElement("enriched-content");
  wrapper.dataset.enricher = entry.id;
  wrapper.append(element);
  return wrapper;
}

/** Runs the system's enrichers over the text. The result is a string, so listeners that they add are lost. */
export async function enrichHTML(html: string, { secrets = false } = {}): Promise<string> {
  const root = h("div");
  root.innerHTML = html;
  if (!secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  for (const entry of textEditor.enrichers) {
    for (const node of textNodes(root)) {
      for (const match of [...node.data.matchAll(entry.pattern)].reverse()) {
        const element = await entry.enricher(match, {});
        if (!element) continue;
        const found = node.splitText(match.index);
        found.splitText(match[0].length);
        found.replaceWith(wrapped(entry, element));
      }
    }
  }
  return root.innerHTML;
}
