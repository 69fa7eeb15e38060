import { type Data, record, type Stored, text } from "../../shared/data";
import { type Footprint, footprint } from "../../shared/footprint";
import type { Grid, Offset, Point } from "../../shared/grid";
import { syntheticActor } from "../../shared/world";
import { placeableOf } from "../canvas/placeable";
import { stage } from "../canvas/stage";
import { DISPOSITIONS } from "../canvas/token-element";
import { Hooks } from "../core/hooks";
import type { Veto } from "../data/type-data-model";
import { Document } from "./document";
import { afterHistory, describeMove, routeThrough, stopAt } from "./movement";
import { configs, currentUser, world } from "./registry";
import * as schemas from "./schemas";
import type { Actor, Combat, Document as AnyDocument, LightData, Scene, Stop, Token, User, Waypoint } from "./shapes";
import { readWaypoints } from "./waypoints";

type Placing = Partial<Point & { width: number; height: number; elevation: number }>;

const syntheticActors = new WeakMap<TokenDocument, Actor>();

const ANIMATION_MS = 150;

/** Where a token that is being animated still claims to be. */
const lagging = new WeakMap<TokenDocument, Point>();

function positionOf({ x, y, elevation, level }: Stop): Data {
  return { x, y, elevation, ...(level && { level }) };
}

export class TokenDocument extends Document {
  static override documentName = "Token" as const;
  static override defineSchema = schemas.token;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;
  declare elevation: number;
  declare sort: number;
  declare hidden: boolean;
  declare disposition: number;
  declare displayBars: number;
  declare displayName: number;
  declare sight: { enabled: boolean; range: number };
  declare light: LightData;
  declare texture: { src: string; scaleX: number; scaleY: number };
  declare bar1: { attribute: string | null };
  declare bar2: { attribute: string | null };
  declare movementAction: string;
  declare movementHistory: Waypoint[];

  /** An unlimited sight range is stored as null. */
  protected override $show({ _movementHistory: movementHistory, movementAction, ...values }: Data): void {
    const sight = { ...record(values.sight), range: record(values.sight).range ?? Infinity };
    super.$show({ ...values, sight, ...lagging.get(this), movementHistory, movementAction: movementAction ?? "walk" });
  }

  get baseActor(): Actor | null {
    return world.actors.get(this.actorId) ?? null;
  }

  get isSecret(): boolean {
    return this.disposition === DISPOSITIONS.SECRET && !this.testUserPermission(currentUser(), "OBSERVER");
  }

  get $floor(): string | undefined {
    return this._source.level as string | undefined;
  }

  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink) return base;
    const known = syntheticActors.get(this);
    if (known) return known;
    const actor = new configs.Actor.documentClass(this.$actorData(base), { parent: this, $deferred: true }) as Actor;
    syntheticActors.set(this, actor);
    actor.$prepare();
    return actor;
  }

  private $actorData(base: Actor): Data {
    return syntheticActor(base.toObject() as Stored, record(this._source.delta));
  }

  /** Brings the synthetic actor, if one has been built, up to date with its base and its delta. */
  $refreshActor(): Actor | undefined {
    const actor = syntheticActors.get(this);
    const base = this.baseActor;
    if (!actor || !base) return undefined;
    actor.$load(this.$actorData(base));
    actor.$prepare();
    return actor;
  }

  override $prepare(): void {
    this.$refreshActor();
    super.$prepare();
    Object.assign(this, { movementAction: this._source.movementAction ?? this._inferMovementAction() });
  }

  /** Asked as the token is prepared, which a change to a linked actor does not bring about. */
  _inferMovementAction(): string {
    return "walk";
  }

  override $level(user: User): number {
    return this.baseActor?.$level(user) ?? 0;
  }

  get $grid(): Grid {
    return (this.parent as Scene).grid;
  }

  /** Null off the viewed scene and Level. */
  get object(): Token | null {
    return stage.scene?.tokens.get(this.id) === this && this.$floor === stage.level ? placeableOf(this) : null;
  }

  /** The stored position, which never lags. */
  get $corner(): Point {
    return { x: Number(this._source.x), y: Number(this._source.y) };
  }

  $footprint({ width = this.width, height = this.height }: Placing = {}): Footprint {
    return footprint(this.$grid, width, height);
  }

  getSize(data: Placing = {}): { width: number; height: number } {
    const { width, height } = this.$footprint(data);
    return { width, height };
  }

  getCenterPoint(data: Placing = {}): Point & { elevation: number } {
    const { x = this.x, y = this.y, elevation = this.elevation } = data;
    const { centre } = this.$footprint(data);
    return { x: x + centre.x, y: y + centre.y, elevation };
  }

  /** None when gridless. */
  getOccupiedGridSpaceOffsets(data: Placing = {}): Offset[] {
    if (this.$grid.isGridless) return [];
    const { x, y } = this.getSnappedPosition(data);
    return this.$footprint(data).cells.map((cell) => this.$grid.getOffset({ x: x + cell.x, y: y + cell.y }));
  }

  /** Not rounded, though a stored position is. */
  getSnappedPosition(data: Placing = {}): Point & { elevation: number } {
    const { x = this.x, y = this.y, elevation = this.elevation } = data;
    if (this.$grid.isGridless) return { x, y, elevation };
    const [cell] = this.$footprint(data).cells;
    const middle = this.$grid.getCenterPoint({ x: x + cell.x, y: y + cell.y });
    return { x: middle.x - cell.x, y: middle.y - cell.y, elevation };
  }

  /** False if nothing moved. A move that a wall cut short still counts. */
  async move(waypoints: Data | Data[], options: Data = {}): Promise<boolean> {
    const $stops = readWaypoints(this, waypoints);
    const end = $stops.at(-1);
    if (!end) return false;
    return (await this.update(positionOf(end), { ...options, $stops })) !== undefined;
  }

  _preUpdateMovement(_movement: Data, _options: Data): Veto {
    return Promise.resolve(undefined);
  }

  /** Writes nothing when there is nothing to clear. */
  async clearMovementHistory(): Promise<void> {
    await this.update({ _movementHistory: [] });
  }

  private $combatantIds({ combatants }: Combat, tokenIds = [this.id]): string[] {
    const own = combatants.filter(({ sceneId, tokenId }) => sceneId === this.parent?.id && tokenIds.includes(tokenId));
    return own.map(({ id }) => text(id));
  }

  override async $beforeWrite(changes: Data, options: Data): Promise<void> {
    const from = stopAt(this, this.$corner);
    const to = {
      ...from,
      x: Number(changes.x ?? from.x),
      y: Number(changes.y ?? from.y),
      elevation: Number(changes.elevation ?? from.elevation),
      ...(from.level && { level: text(changes.level) || from.level }),
    };
    const stops = (options.$stops as Stop[] | undefined) ?? [to];
    delete options.$stops;
    const staysPut = stops.every((stop) => JSON.stringify(positionOf(stop)) === JSON.stringify(positionOf(from)));
    // What is not a number is left for validation to refuse.
    if (staysPut || !Number.isFinite(to.x + to.y + to.elevation)) return;
    const route = routeThrough(this, stops, record(options.constrainOptions));
    const { path } = route;
    const end = path.slice(1).at(-1);
    const movement = describeMove(this, route, options.method ?? "api");
    const vetoed = !end || (await this._preUpdateMovement(movement, options)) === false;
    if (vetoed || !Hooks.call("preMoveToken", this, movement, options)) {
      Object.assign(changes, positionOf(from));
      return;
    }
    Object.assign(changes, positionOf(end));
    options._movement = { ...record(options._movement), [text(this.id)]: movement };
    const fighting = world.combats.some((combat) => combat.started && this.$combatantIds(combat).length > 0);
    if (fighting) changes._movementHistory = afterHistory(this, path);
  }

  /** The map draws the token at its destination at once. Only what the system reads is late. */
  private $lag({ x, y }: Data): void {
    const shown = { x: Number(x), y: Number(y) };
    lagging.set(this, shown);
    Object.assign(this, shown);
    setTimeout(() => {
      if (lagging.get(this) !== shown) return;
      lagging.delete(this);
      Object.assign(this, this.$corner);
    }, ANIMATION_MS);
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    const movement = record(options._movement)[text(this.id)];
    if (movement && this.object) this.$lag(record(record(movement).origin));
    if ("level" in changes && !this.object) placeableOf(this).$forget();
    super._onUpdate(changes, options, userId);
    if (movement) Hooks.callAll("moveToken", this, movement, options, world.users.get(userId));
  }

  /** A second write, so for a moment the Combatants have no token. */
  override async $afterDelete(batch: AnyDocument[]): Promise<void> {
    const tokenIds = batch.map(({ id }) => id);
    for (const combat of world.combats)
      await combat.deleteEmbeddedDocuments("Combatant", this.$combatantIds(combat, tokenIds));
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    for (const app of Object.values(syntheticActors.get(this)?.apps ?? {})) void app.close();
    placeableOf(this).$forget();
  }
}
