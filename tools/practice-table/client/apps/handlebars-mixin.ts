import type { Data } from "../../shared/data";
import { parseHTML } from "../core/html";
import { declareCore, violation } from "../core/strict";
import type { ApplicationV2 } from "./application";
import { loadTemplates, renderTemplate } from "./handlebars";
import type { RenderOptions } from "./options";

interface Part {
  template: string;
  templates?: string[];
  scrollable?: string[];
  classes?: string[];
}

function rootOf(id: string, html: string): HTMLElement {
  const fragment = parseHTML(html);
  if (fragment.childElementCount !== 1) throw violation(`The part "${id}" must render exactly one root element.`);
  return fragment.firstElementChild as HTMLElement;
}

/** Keeps scroll positions and the focus. The focus is found again only by id or name; the caret is lost. */
function replacePart(old: Element, fresh: HTMLElement, { scrollable = [] }: Part): void {
  const focused = old.querySelector(":focus");
  const name = focused?.getAttribute("name");
  const selector = focused?.id
    ? `#${CSS.escape(focused.id)}`
    : name && `${focused?.localName ?? ""}[name="${CSS.escape(name)}"]`;
  const pane = (root: Element, path: string): Element | null => (path ? root.querySelector(path) : root);
  const scrolled = scrollable.map((path) => ({ path, top: pane(old, path)?.scrollTop }));
  old.replaceWith(fresh);
  if (selector) fresh.querySelector<HTMLElement>(selector)?.focus();
  for (const { path, top } of scrolled) pane(fresh, path)?.scrollTo({ top });
}

export function HandlebarsApplicationMixin<Class extends typeof ApplicationV2>(Base: Class): Class {
  class HandlebarsApplication extends (Base as typeof ApplicationV2) {
    static PARTS: Record<string, Part> = {};
    #parts: Record<string, Part> = {};

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return structuredClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#parts = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#parts);
    }

    #part(id: string): Part {
      const part = this.#parts[id];
      if (!part) throw violation(`${this.constructor.name} has no part "${id}".`);
      return part;
    }

    /** Partials are loaded here, so an override that skips `super` loses them. */
    override async _preRender(context: Data, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      const parts = (options.parts ?? []).map((id) => this.#part(id));
      await loadTemplates(parts.flatMap(({ template, templates = [] }) => [template, ...templates]));
    }

    _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      return Promise.resolve(Object.assign(context, { partId: `${this.id}-${partId}` }));
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const roots: Record<string, HTMLElement> = {};
      for (const id of options.parts ?? []) {
        const { template, classes = [] } = this.#part(id);
        const root = rootOf(id, await renderTemplate(template, await this._preparePartContext(id, context, options)));
        if (this.options.tag === "form" && (root.matches("form") || root.querySelector("form"))) {
          throw violation(`The part "${id}" nests a form in a form, which empties the submitted data.`);
        }
        root.dataset.applicationPart = id;
        root.classList.add(...classes);
        roots[id] = root;
      }
      return roots;
    }

    override _replaceHTML(roots: Record<string, HTMLElement>, content: HTMLElement): void {
      for (const [id, root] of Object.entries(roots)) {
        const old = content.querySelector(`[data-application-part="${id}"]`);
        if (old) replacePart(old, root, this.#part(id));
        else content.append(root);
      }
    }
  }
  declareCore(HandlebarsApplication);
  return HandlebarsApplication as unknown as Class;
}
