import { type Data, text } from "../../shared/data";
import { stage } from "../canvas/stage";
import { Hooks } from "../core/hooks";
import { Roll } from "../core/roll";
import { violation } from "../core/strict";
import { Document } from "./document";
import { initiative, statuses, world } from "./registry";
import * as schemas from "./schemas";
import type { Actor, DocumentCollection, Scene, TokenDocument, User } from "./shapes";

export class Combatant extends Document {
  static override documentName = "Combatant" as const;
  static override defineSchema = schemas.combatant;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  get combat(): Document["parent"] {
    return this.parent;
  }

  get token(): TokenDocument | null {
    return world.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token?.actor ?? world.actors.get(this.actorId) ?? null;
  }

  get isDefeated(): boolean {
    return this.defeated || this.actor?.statuses.has(statuses.special.DEFEATED ?? "") === true;
  }

  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override $level(user: User): number {
    return this.actor?.$level(user) ?? 0;
  }

  override prepareDerivedData(): void {
    this.name ||= (this.token ?? this.actor)?.name ?? "Unknown";
  }
}

export class Combat extends Document {
  static override documentName = "Combat" as const;
  static override defineSchema = schemas.combat;
  declare round: number;
  declare turn: number | null;
  declare turns: Combatant[];
  declare combatants: DocumentCollection<Combatant>;

  protected override $show({ scene, ...values }: Data): void {
    super.$show({ ...values, turns: [] });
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

  override prepareDerivedData(): void {
    this.setupTurns();
  }

  setupTurns(): Combatant[] {
    // Unbound, so that an override cannot rely on `this`.
    return (this.turns = this.combatants.contents.sort(this._sortCombatants.bind(undefined)));
  }

  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || text(a.id).localeCompare(text(b.id));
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
    await this.delete();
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
}

/** `game.combat` follows the viewed scene. */
export function viewedCombat(): Combat | null {
  return (
    world.combats.contents
      .filter((combat) => combat instanceof Combat)
      .find(({ scene }) => !scene || scene === stage.scene) ?? null
  );
}
