import { applyChanges, type Data, expandObject, getProperty, record } from "../../shared/data";
import { stage } from "../canvas/stage";
import { isV14 } from "../core/session";
import { violation } from "../core/strict";
import type { Veto } from "../data/type-data-model";
import { Document } from "./document";
import { ActiveEffect } from "./effect";
import { applyChange } from "./effect-changes";
import type { Item } from "./item";
import { configs } from "./registry";
import * as schemas from "./schemas";
import type { DocumentCollection, TokenDocument, User } from "./shapes";

export class Actor extends Document {
  static override documentName = "Actor" as const;
  static override defineSchema = schemas.actor;
  declare img: string;
  declare system: unknown;
  declare prototypeToken: Data;
  declare items: DocumentCollection<Item>;
  declare effects: DocumentCollection<ActiveEffect>;
  declare statuses: Set<string>;
  /** What effects have changed, nested. */
  declare overrides: Data;

  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  override $level(user: User): number {
    return this.token ? (this.token.baseActor?.$level(user) ?? 0) : super.$level(user);
  }

  protected override $show(values: Data): void {
    super.$show({ ...values, statuses: new Set(), overrides: {} });
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects(isV14() ? "initial" : undefined);
  }

  override prepareData(): void {
    super.prepareData();
    if (isV14()) this.applyActiveEffects("final");
  }

  /** With v13's `legacyTransferral`, Foundry copies an item's effects instead, which the table does not. */
  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    if (!isV14() && Reflect.get(configs.ActiveEffect, "legacyTransferral")) return;
    for (const item of this.items) yield* item.effects.filter((effect) => effect.transfer);
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }

  applyActiveEffects(phase?: string): void {
    if (isV14() && !phase) throw violation("On v14, applyActiveEffects needs its phase.");
    const effects = this.appliedEffects;
    this.statuses = new Set(effects.flatMap((effect) => [...effect.statuses]));
    const due = effects.flatMap((effect) => effect.$changes).filter((change) => change.phase === (phase ?? "initial"));
    for (const change of due.sort((a, b) => a.priority - b.priority)) {
      const result = applyChange(this, change);
      if (result !== undefined) applyChanges(this.overrides, expandObject({ [change.key]: result }));
    }
  }

  /** A token that is not stored yet and belongs to no scene. The table adds no number or adjective to its name. */
  getTokenDocument(data: Data = {}): Promise<unknown> {
    const { appendNumber, prependAdjective, ...prototype } = this.prototypeToken;
    return Promise.resolve(new configs.Token.documentClass({ ...prototype, actorId: this.id, ...data }));
  }

  getRollData(): unknown {
    return this.system;
  }

  /** Looks only at the viewed scene. A world actor also finds its unlinked tokens, unless `linked` is set. */
  getActiveTokens(linked = false, documents = false): unknown[] {
    const isMine = (token: TokenDocument): boolean =>
      this.token ? token === this.token : !this.pack && token.actorId === this.id && (token.actorLink || !linked);
    return (stage.scene?.tokens.filter(isMine) ?? []).map((token) => (documents ? token : token.object));
  }

  async toggleStatusEffect(
    id: string,
    { active, overlay }: { active?: boolean; overlay?: boolean } = {},
  ): Promise<unknown> {
    const marker = await ActiveEffect.fromStatusEffect(id);
    const existing = this.effects.filter((effect) => effect.statuses.size === 1 && effect.statuses.has(id));
    if (existing.length > 0) {
      if (active) return true;
      const ids = existing.map((effect) => effect.id ?? "");
      await this.deleteEmbeddedDocuments("ActiveEffect", ids);
      return false;
    }
    if (active === false) return undefined;
    if (overlay) marker.updateSource({ "flags.core.overlay": true });
    return (await this.createEmbeddedDocuments("ActiveEffect", [marker.toObject()], { keepId: true }))[0];
  }

  /** Holds a bar between 0 and its maximum. */
  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true): Promise<unknown> {
    const path = isBar ? `${attribute}.value` : attribute;
    const wanted = isDelta ? Number(getProperty(this.system, path)) + value : value;
    const max = Number(getProperty(this.system, `${attribute}.max`));
    return this.update({ [`system.${path}`]: isBar ? Math.min(max, Math.max(0, wanted)) : wanted });
  }

  override async _preCreate(data: Data, options: Data, user: User): Veto {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { name, texture } = this.prototypeToken;
    if (!name) this.updateSource({ "prototypeToken.name": this.name });
    if (record(texture).src === schemas.DEFAULT_PORTRAIT) this.updateSource({ "prototypeToken.texture.src": this.img });
    return undefined;
  }
}
