import { type Data, deepClone, difference, getProperty, record, text } from "../../shared/data";
import * as stored from "../../shared/world";
import { session } from "../core/session";
import { checkOverrides, guardInstances, violation } from "../core/strict";
import type { Fields } from "../data/fields";
import { readChanges } from "../data/operators";
import { schemaOf, type TypeDataModel, type Veto } from "../data/type-data-model";
import { DocumentCollection } from "./document-collection";
import { worldCollection } from "./lookup";
import { configs, currentUser, sheetClasses, world } from "./registry";
import { createDocuments, deleteDocuments, updateDocuments } from "./requests";
import type { Context, Document as AnyDocument, DocumentClass, Options, Sheet, User } from "./shapes";
import { buildSource, modelOf, withChanges } from "./source";

/** What all documents share. Members that start with `$` are the table's own, not Foundry's. */
export class Document implements AnyDocument {
  declare static documentName: stored.DocumentName;
  declare _source: Data;
  declare name: string;
  declare readonly parent: AnyDocument | null;
  declare readonly pack: string | null;
  readonly apps: Record<string, Sheet> = {};
  readonly #embedded = new Map<stored.DocumentName, DocumentCollection>();
  #model: TypeDataModel | undefined;
  #sheet: Sheet | undefined;

  static defineSchema(): Fields {
    return {};
  }

  static get implementation(): DocumentClass {
    return configs[this.documentName].documentClass;
  }

  static createDocuments(data: Data[], options: Options = {}): Promise<AnyDocument[]> {
    return createDocuments(this.documentName, data, options);
  }

  static updateDocuments(updates: Data[], { parent, pack: _pack, ...options }: Options = {}): Promise<AnyDocument[]> {
    const collection = parent?.getEmbeddedCollection(this.documentName) ?? worldCollection(this.documentName);
    const pairs = updates.map((changes): [AnyDocument, Data] => [
      collection?.get(text(changes._id), { strict: true }) as AnyDocument,
      changes,
    ]);
    return updateDocuments(pairs, options);
  }

  static async create(data: Data | Data[], options: Options = {}): Promise<AnyDocument | AnyDocument[] | undefined> {
    const created = await this.implementation.createDocuments([data].flat(), options);
    return Array.isArray(data) ? created : created[0];
  }

  constructor(data: Data = {}, { parent = null, pack = null, $deferred }: Context = {}) {
    checkOverrides(this);
    Object.defineProperties(this, { parent: { value: parent }, pack: { value: pack } });
    for (const type of stored.EMBEDDED[this.documentName] ?? []) {
      this.#embedded.set(type, new DocumentCollection(type, this));
      Object.defineProperty(this, stored.COLLECTIONS[type], { value: this.#embedded.get(type) });
    }
    this.#adopt(this._initializeSource(data, { parent, pack }));
    if (!$deferred) this.$prepare();
  }

  /** Called once, as a document is constructed. No later change passes through it. */
  _initializeSource(data: Data, _options: Context = {}): Data {
    return this.$build(data);
  }

  /** The migrated and cleaned source, with its embedded documents still as they were given. */
  protected $build(data: Data): Data {
    const source = buildSource(this.$class, data);
    for (const type of this.#embedded.keys()) source[stored.COLLECTIONS[type]] = stored.children(data, type);
    return source;
  }

  $load(data: Data): void {
    this.#adopt(this.$build(data));
  }

  #adopt(source: Data): void {
    this._source = source;
    const shown = Object.entries(schemaOf(this.$class).fields).map(([key, field]) => [
      key,
      field.initialize(source[key]),
    ]);
    this.$show(Object.fromEntries(shown) as Data);
    const Model = modelOf(this.$class, source.type);
    this.#model = Model && new Model(record(source.system), { parent: this });
    if (this.#model) Reflect.set(this, "system", this.#model);
    for (const [type, collection] of this.#embedded) {
      collection.$sync(stored.children(source, type));
      const get = (): Data[] => collection.map((child) => child._source);
      Object.defineProperty(source, stored.COLLECTIONS[type], { enumerable: true, get });
    }
  }

  /** Puts stored values on the instance. A subclass turns some into richer ones. */
  protected $show(values: Data): void {
    Object.assign(this, values);
  }

  /** As in Foundry, an error is logged and leaves half-built data. */
  $prepare(): void {
    try {
      this.prepareData();
    } catch (error) {
      console.error(error);
    }
  }

  get $class(): DocumentClass {
    return this.constructor as DocumentClass;
  }

  get $path(): stored.Step[] {
    return [...(this.parent?.$path ?? []), { type: this.documentName, id: this.id ?? "" }];
  }

  get documentName(): stored.DocumentName {
    return this.$class.documentName;
  }

  get id(): string | null {
    return text(this._source._id) || null;
  }

  get uuid(): string {
    const steps = this.$path.flatMap(({ type, id }) => [type, id]);
    return (this.pack ? ["Compendium", this.pack, ...steps] : steps).join(".");
  }

  get sheet(): Sheet | null {
    const Class = sheetClasses.findLast(
      ({ documentName, types }) =>
        documentName === this.documentName && (types?.includes(text(this._source.type)) ?? true),
    )?.Sheet;
    return (this.#sheet ??= Class && new Class({ document: this })) ?? null;
  }

  $level(user: User): number {
    if (this.parent) return this.parent.$level(user);
    return this.pack ? user.$packLevel(this.pack) : stored.ownershipLevel(this._source, user.id ?? "");
  }

  testUserPermission(user: User, permission: keyof typeof stored.OWNERSHIP | number, { exact = false } = {}): boolean {
    const level = user.isGM ? stored.OWNERSHIP.OWNER : this.$level(user);
    const needed = typeof permission === "number" ? permission : stored.OWNERSHIP[permission];
    return exact ? level === needed : level >= needed;
  }

  get isOwner(): boolean {
    return this.testUserPermission(currentUser(), "OWNER");
  }

  get limited(): boolean {
    return this.testUserPermission(currentUser(), "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(currentUser(), "LIMITED");
  }

  get hasPlayerOwner(): boolean {
    return world.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  toObject(source = true): Data {
    const data = deepClone(this._source);
    return source || !this.#model ? data : { ...data, system: this.#model.toObject(false) };
  }

  toJSON(): Data {
    return this.toObject();
  }

  toDragData(): Data {
    return { type: this.documentName, uuid: this.uuid };
  }

  getFlag(scope: string, key: string): unknown {
    if (!["core", "world", session.manifest.id].includes(scope)) throw violation(`"${scope}" is not a flag scope.`);
    return getProperty(this._source.flags, `${scope}.${key}`);
  }

  setFlag(scope: string, key: string, value: unknown): Promise<AnyDocument | undefined> {
    this.getFlag(scope, key);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  updateSource(update: Data = {}): Data {
    const before = this.toObject();
    this.$load(withChanges(this.$class, this.toObject(), readChanges(update)));
    this.$prepare();
    return difference(before, this.toObject());
  }

  reset(): void {
    this.updateSource();
  }

  async update(changes: Data = {}, options: Data = {}): Promise<AnyDocument | undefined> {
    return (await updateDocuments([[this, changes]], options))[0];
  }

  async delete(options: Data = {}): Promise<AnyDocument | undefined> {
    return (await deleteDocuments([this], options))[0];
  }

  getEmbeddedCollection(type: stored.DocumentName): DocumentCollection {
    const collection = this.#embedded.get(type);
    if (!collection) throw violation(`${type} is not embedded in ${this.documentName}.`);
    return collection;
  }

  #child(type: stored.DocumentName, id: unknown): AnyDocument {
    return this.getEmbeddedCollection(type).get(text(id), { strict: true }) as AnyDocument;
  }

  async createEmbeddedDocuments(type: stored.DocumentName, data: Data[], options: Data = {}): Promise<AnyDocument[]> {
    const { documentName } = this.getEmbeddedCollection(type);
    return configs[documentName].documentClass.createDocuments(data, { ...options, parent: this });
  }

  async updateEmbeddedDocuments(
    type: stored.DocumentName,
    updates: Data[],
    options: Data = {},
  ): Promise<AnyDocument[]> {
    return configs[type].documentClass.updateDocuments(updates, { ...options, parent: this });
  }

  async deleteEmbeddedDocuments(type: stored.DocumentName, ids: string[], options: Data = {}): Promise<AnyDocument[]> {
    const doomed = ids.map((id) => this.#child(type, id));
    return deleteDocuments(doomed, options);
  }

  render(): void {
    for (const app of Object.values(this.apps)) void app.render();
  }

  prepareData(): void {
    this.#model?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.#model?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}
  prepareDerivedData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const collection of this.#embedded.values()) for (const child of collection) child.$prepare();
  }

  async _preCreate(data: Data, options: Data, user: User): Veto {
    return this.#model?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: User): Veto {
    return this.#model?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Data, user: User): Veto {
    return this.#model?._preDelete(options, user);
  }

  /** A last say on an update, after its hooks. */
  $beforeWrite(_changes: Data, _options: Data): Promise<void> {
    return Promise.resolve();
  }

  /** The requesting client's chance to add to a write of this document's children. */
  $beforeChildWrite(_operation: stored.Operation): void {}

  /** On every client, after the children's own hooks. */
  $afterChildWrite(_operation: stored.Operation): void {}

  /** On the requesting client, and on the first document of a batch only. */
  $afterDelete(_batch: AnyDocument[]): Promise<void> {
    return Promise.resolve();
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    if (options.renderSheet && userId === session.userId) void this.sheet?.render({ force: true });
    this.#model?._onCreate(data, options, userId);
  }

  _onUpdate(changes: Data, options: Data, userId: string): void {
    if (options.render !== false) this.render();
    this.#model?._onUpdate(changes, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    for (const app of Object.values(this.apps)) void app.close();
    this.#model?._onDelete(options, userId);
  }
}
guardInstances(Document);
