import { applyChanges, type Data, randomID, text } from "../../shared/data";
import type { Operation } from "../../shared/world";
import { DialogV2 } from "../apps/dialog";
import { stage } from "../canvas/stage";
import { Hooks } from "../core/hooks";
import { reported } from "../core/operations";
import { Roll } from "../core/roll";
import { changed, isV14, session } from "../core/session";
import { violation } from "../core/strict";
import type { Combatant } from "./combatant";
import { Document } from "./document";
import { configs, initiative, sidebarApps, world } from "./registry";
import * as schemas from "./schemas";
import type { DocumentCollection, Scene } from "./shapes";

interface CombatHistoryData {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

export class Combat extends Document {
  static override documentName = "Combat" as const;
  static override defineSchema = schemas.combat;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare turns: Combatant[];
  declare current: CombatHistoryData;
  declare previous: CombatHistoryData;
  declare combatants: DocumentCollection<Combatant>;

  protected override $show({ scene, ...values }: Data): void {
    super.$show({ ...values, turns: Object.hasOwn(this, "turns") ? this.turns : [] });
  }

  get scene(): Scene | null {
    return world.scenes.get(text(this._source.scene)) ?? null;
  }

  get started(): boolean {
    return this.round > 0;
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  /** Later changes reach `turns` only after the Combatants' own hooks. */
  override prepareDerivedData(): void {
    if (this.turns.length === 0) this.setupTurns();
    if (Object.hasOwn(this, "current")) return;
    this.current = this.$state();
    this.previous = this.$state();
  }

  private $state(): CombatHistoryData {
    const { round, turn, combatant } = this;
    return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
  }

  setupTurns(): Combatant[] {
    // Unbound, so that an override cannot rely on `this`.
    return (this.turns = this.combatants.contents.sort(this._sortCombatants.bind(undefined)));
  }

  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (text(a.id) > text(b.id) ? 1 : -1);
  }

  private async $moveTo(hook: string, data: Data, options: Data): Promise<this> {
    Hooks.callAll(hook, this, data, options);
    await this.update(data, options);
    return this;
  }

  startCombat(): Promise<this> {
    return this.$moveTo("combatStart", { round: 1, turn: 0 }, {});
  }

  nextRound(): Promise<this> {
    return this.$moveTo("combatRound", { round: this.round + 1, turn: 0 }, { direction: 1 });
  }

  previousRound(): Promise<this> {
    const round = Math.max(0, this.round - 1);
    return this.$moveTo(
      "combatRound",
      { round, turn: round ? Math.max(0, this.turns.length - 1) : null },
      { direction: -1 },
    );
  }

  nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    return turn < this.turns.length ? this.$moveTo("combatTurn", { turn }, { direction: 1 }) : this.nextRound();
  }

  previousTurn(): Promise<this> {
    return this.turn ? this.$moveTo("combatTurn", { turn: this.turn - 1 }, { direction: -1 }) : this.previousRound();
  }

  async endCombat(): Promise<this> {
    const question = {
      window: { title: "End the encounter" },
      content: "<p>End this encounter and empty the tracker?</p>",
    };
    if (await DialogV2.confirm(question)) await this.delete();
    return this;
  }

  async rollInitiative(ids: string | string[]): Promise<this> {
    if (!initiative.formula) throw violation("CONFIG.Combat.initiative has no formula.");
    const updates: Data[] = [];
    for (const _id of [ids].flat())
      updates.push({ _id, initiative: (await new Roll(initiative.formula).evaluate()).total });
    await this.updateEmbeddedDocuments("Combatant", updates);
    return this;
  }

  rollAll(): Promise<this> {
    const waiting = this.combatants.filter((combatant) => combatant.isOwner && combatant.initiative === null);
    return this.rollInitiative(waiting.map(({ id }) => text(id)));
  }

  /** Keeps `turn` on the same Combatant, or on the next one if it is leaving. */
  override $beforeChildWrite({ action, documents, options }: Operation): void {
    const { turn, turns, combatant } = this;
    if (turn === null || !combatant) return;
    if (action === "create") {
      // Ids break ties, so they are needed now.
      for (const data of documents) data._id ||= randomID();
      options.keepId = true;
    }
    const Class = configs.Combatant.documentClass as typeof Combatant;
    const written = (action === "delete" ? [] : documents).map((data) => {
      const source = applyChanges(this.combatants.get(data._id)?.toObject() ?? {}, data);
      return new Class(source, { parent: this });
    });
    const order = [...turns.filter(({ id }) => !documents.some(({ _id }) => _id === id)), ...written]
      .sort(this._sortCombatants.bind(undefined))
      .map(({ id }) => id);
    const heir = [...turns.slice(turn), ...turns].find(({ id }) => order.includes(id));
    const next = heir ? order.indexOf(heir.id) : null;
    if (next !== turn) options.combatTurn = next;
  }

  override $afterChildWrite({ options }: Operation): void {
    this.setupTurns();
    this.$renderTracker(options);
    this.$followTurn(options);
  }

  /** Without turn events, `current` and `previous` stay as they were. A mere change of index counts as a new turn. */
  private $followTurn({ turnEvents }: Data): void {
    const state = this.$state();
    if (turnEvents === false || JSON.stringify(state) === JSON.stringify(this.current)) return;
    this.previous = this.current;
    this.current = state;
    reported(this._manageTurnEvents());
  }

  /** Of the active GM's turn events, the table models only the clearing of movement history. */
  async _manageTurnEvents(): Promise<void> {
    if (!this.started) return;
    const { previous, current } = this;
    const backward = (current.round - previous.round || (current.turn ?? -1) - (previous.turn ?? -1)) < 0;
    if (!backward && world.users.activeGM?.id === session.userId) await this.combatant?.token?.clearMovementHistory();
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  private $renderTracker({ render }: Data): void {
    if (render !== false && viewedCombat() === this) void sidebarApps.combat?.render();
  }

  _updateTurnMarkers(): void {
    changed("canvas");
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    this.$renderTracker(options);
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    this.$renderTracker(options);
    if ("turn" in changes || "round" in changes) this.$followTurn(options);
  }

  /** On v13 the turn marker outlives the combat, unless `turn` is null by now. */
  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    stage.strandedMarker = (!isV14() && this.started && this.combatant?.tokenId) || null;
    void sidebarApps.combat?.render();
  }
}

/** The tracker follows the viewed scene, or the active one until there is a canvas. */
export function viewedCombat(): Combat | null {
  const viewed = stage.scene ?? world.scenes.find(({ active }) => active);
  const here = world.combats.contents
    .filter((combat) => combat instanceof Combat)
    .filter(({ scene }) => !scene || scene === viewed);
  return here.find(({ active }) => active) ?? here[0] ?? null;
}
