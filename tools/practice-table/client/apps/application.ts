import type { Data } from "../../shared/data";
import { Hooks } from "../core/hooks";
import { h } from "../core/html";
import { i18n } from "../core/i18n";
import { checkOverrides, declareCore, violation } from "../core/strict";
import { bindContextMenu, type ContextMenuEntry } from "./context-menu";
import { FormDataExtended } from "./form-data";
import { fillFrame, place, type Position } from "./frame";
import { type ApplicationOptions, mergeOptions, type RenderOptions } from "./options";
import { activateTab, prepareTabs, type TabGroup } from "./tabs";

/** Open windows by id, the front one last. */
export const instances = new Map<string, ApplicationV2>();
let lastId = 0;
let topmost = 100;

export class ApplicationV2 {
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    tag: "div",
    classes: [],
    window: {},
    position: {},
    actions: {},
    form: {},
  };
  static TABS: Record<string, TabGroup> = {};

  readonly options: ApplicationOptions;
  readonly position: Position;
  readonly tabGroups: Record<string, string | undefined> = {};
  #element: HTMLElement | undefined;
  #rendered = false;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: Data = {}) {
    checkOverrides(this);
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  /** This class and its ancestors, the most derived first. */
  #lineage(): (typeof ApplicationV2)[] {
    const classes = [this.constructor as typeof ApplicationV2];
    for (let last = classes[0]; last !== ApplicationV2; classes.push(last)) {
      last = Object.getPrototypeOf(last) as typeof ApplicationV2;
    }
    return classes;
  }

  _initializeApplicationOptions(options: Data): ApplicationOptions {
    const defaults = this.#lineage().map((Class) =>
      Object.hasOwn(Class, "DEFAULT_OPTIONS") ? Class.DEFAULT_OPTIONS : {},
    );
    return [...defaults.reverse(), options].reduce(mergeOptions, { uniqueId: String(++lastId) }) as ApplicationOptions;
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title(): string {
    return i18n.localize(this.options.window.title ?? "");
  }

  /** Undefined before the first render and after closing. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }

  get hasFrame(): boolean {
    return this.options.window.frame !== false;
  }

  /** What its element is put into. */
  get $home(): HTMLElement {
    return document.body;
  }

  get form(): HTMLFormElement | null {
    return this.#element instanceof HTMLFormElement ? this.#element : null;
  }

  /** False while a render is under way, as in Foundry. */
  get rendered(): boolean {
    return this.#rendered;
  }

  /** Renders and closes take turns, so awaiting one from inside another never ends. */
  #enqueue(work: () => Promise<void>): Promise<this> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => undefined);
    return done.then(() => this);
  }

  render(options: RenderOptions | boolean = {}): Promise<this> {
    return this.#enqueue(() => this.#render(typeof options === "boolean" ? { force: options } : { ...options }));
  }

  async #render(options: RenderOptions): Promise<void> {
    options.isFirstRender = !this.#element;
    if ((options.isFirstRender && !options.force) || this._canRender(options) === false) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    await this._preRender(context, options);
    this.#rendered = false;
    const result = await this._renderHTML(context, options);

    const element = (this.#element ??= this.#buildFrame());
    this._replaceHTML(result, element.querySelector<HTMLElement>(":scope > .window-content") ?? element, options);
    if (options.isFirstRender) {
      if (this.hasFrame) element.ariaLabel = this.title;
      element.querySelector(".window-title")?.append(this.title);
      document.getElementById(this.id)?.remove();
      this.$home.append(element);
    }
    this.#rendered = true;
    if (options.isFirstRender || options.position) this.setPosition(options.position);
    if (options.force) this.bringToFront();

    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    for (const { name } of this.#lineage()) Hooks.callAll(`render${name}`, this, element, context, options);
    if (options.isFirstRender) element.querySelector<HTMLElement>("[autofocus]")?.focus();
  }

  #buildFrame(): HTMLElement {
    const { tag, classes, window } = this.options;
    const frame: HTMLElement = h(tag, { id: this.id, class: classes.join(" ") });
    if (this.hasFrame) {
      frame.classList.add("application");
      fillFrame(frame, window, (position) => this.setPosition(position));
    }
    frame.addEventListener("pointerdown", this.bringToFront.bind(this));
    frame.addEventListener("click", this.#onClick.bind(this));
    if (tag === "form") {
      frame.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
      frame.addEventListener("change", (event) => {
        this._onChangeForm(this.options.form, event);
      });
    }
    return frame;
  }

  #onClick(event: MouseEvent): void {
    const target = (event.target as Element).closest<HTMLElement>("[data-action]");
    const { action = "", tab = "", group = "" } = target?.dataset ?? {};
    if (!target) return;
    if (action === "close") void this.close();
    else if (action === "tab") this.changeTab(tab, group);
    else if (this.options.actions[action]) this.options.actions[action].call(this, event, target);
    else this._onClickAction(event, target);
  }

  close(options: Data = {}): Promise<this> {
    return this.#enqueue(async () => {
      if (!this.#element) return;
      await this._preClose(options);
      this.#element.remove();
      this.#element = undefined;
      this.#rendered = false;
      if (instances.get(this.id) === this) instances.delete(this.id);
      this._onClose(options);
      for (const { name } of this.#lineage()) Hooks.callAll(`close${name}`, this);
    });
  }

  setPosition(position: Position = {}): Position {
    Object.assign(this.position, position);
    if (this.#element && this.hasFrame) Object.assign(this.position, place(this.#element, this.position));
    return this.position;
  }

  bringToFront(): void {
    if (this.hasFrame) this.element.style.zIndex = String(++topmost);
    instances.delete(this.id);
    instances.set(this.id, this);
  }

  changeTab(tab: string, group: string): void {
    activateTab(this.element, tab, group);
    this.tabGroups[group] = tab;
  }

  _prepareTabs(group: string): Data {
    const config = (this.constructor as typeof ApplicationV2).TABS[group];
    return config ? prepareTabs(config, group, (this.tabGroups[group] ??= config.initial)) : {};
  }

  _prepareContext(_options: RenderOptions): Promise<Data> {
    const [group, ...others] = Object.keys((this.constructor as typeof ApplicationV2).TABS);
    return Promise.resolve(group && others.length === 0 ? { tabs: this._prepareTabs(group) } : {});
  }

  _onChangeForm(form: ApplicationOptions["form"], event: Event): void {
    if (form.submitOnChange) void this._onSubmitForm(form, event);
  }

  async _onSubmitForm({ handler, closeOnSubmit }: ApplicationOptions["form"], event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    await handler?.call(this, event, form, new FormDataExtended(form));
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  /** The entries are asked for once, and modules may add to them. */
  _createContextMenu(handler: () => ContextMenuEntry[], selector: string, { fixed = false } = {}): void {
    const entries = handler.call(this);
    for (const { name } of this.#lineage()) Hooks.callAll(`get${name}ContextOptions`, this, entries);
    bindContextMenu(this.element, selector, entries, fixed);
  }

  _onClickAction(_event: MouseEvent, target: HTMLElement): void {
    violation(`${this.constructor.name} has no action "${target.dataset.action ?? ""}".`);
  }

  _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw violation(`${this.constructor.name} needs HandlebarsApplicationMixin or its own _renderHTML.`);
  }

  _canRender(_options: RenderOptions): boolean | undefined {
    return undefined;
  }

  _configureRenderOptions(_options: RenderOptions): void {}
  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {}
  async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: Data): Promise<void> {}
  _onClose(_options: Data): void {}
}
declareCore(ApplicationV2);
