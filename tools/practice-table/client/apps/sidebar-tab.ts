import type { Data } from "../../shared/data";
import { declareCore } from "../core/strict";
import { themeAsInterface } from "../core/theme";
import { ApplicationV2 } from "./application";
import type { RenderOptions } from "./options";

/** A tab of the sidebar. Its popout is a second instance of the same class, which renders whenever the tab does. */
export class AbstractSidebarTab extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { tag: "section", classes: ["sidebar-tab"], window: { frame: false } };

  #popout: this | undefined;

  get popout(): this | undefined {
    return this.#popout;
  }

  get isPopout(): boolean {
    return this.options.classes.includes("sidebar-popout");
  }

  renderPopout(): Promise<this> {
    const Class = this.constructor as new (options: Data) => this;
    this.#popout ??= new Class({
      id: `${this.id}-popout`,
      classes: ["sidebar-popout"],
      window: { frame: true },
      position: { width: 300 },
    });
    return this.#popout.render({ force: true });
  }

  override async render(options: RenderOptions | boolean = {}): Promise<this> {
    const popout = this.#popout?.element ? this.#popout : undefined;
    await Promise.all([super.render(options), popout?.render(options)]);
    return this;
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    if (this.isPopout) themeAsInterface(this.element);
  }
}
declareCore(AbstractSidebarTab);
