import { type Data, record, type Stored, text } from "../../shared/data";
import type { Grid, Offset, Point } from "../../shared/grid";
import { syntheticActor } from "../../shared/world";
import { placeableOf } from "../canvas/placeable";
import { stage } from "../canvas/stage";
import { Hooks } from "../core/hooks";
import type { Veto } from "../data/type-data-model";
import { Document } from "./document";
import { afterHistory, describeMove, pathTo } from "./movement";
import { configs, world } from "./registry";
import * as schemas from "./schemas";
import type { Actor, Combat, Document as AnyDocument, Scene, Token, User, Waypoint } from "./shapes";

type Footprint = Partial<Point & { width: number; height: number; elevation: number }>;

const syntheticActors = new WeakMap<TokenDocument, Actor>();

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
  declare texture: { src: string };
  declare bar1: { attribute: string | null };
  declare bar2: { attribute: string | null };
  declare movementAction: string;
  declare movementHistory: Waypoint[];

  protected override $show({ _movementHistory: movementHistory, movementAction, ...values }: Data): void {
    super.$show({ ...values, movementHistory, movementAction: movementAction ?? "walk" });
  }

  get baseActor(): Actor | null {
    return world.actors.get(this.actorId) ?? null;
  }

  get isLinked(): boolean {
    return this.actorLink;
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
    const [actor, base] = [syntheticActors.get(this), this.baseActor];
    if (!actor || !base) return undefined;
    actor.$load(this.$actorData(base));
    actor.$prepare();
    return actor;
  }

  override $prepare(): void {
    this.$refreshActor();
    super.$prepare();
  }

  override $level(user: User): number {
    return this.baseActor?.$level(user) ?? 0;
  }

  get $grid(): Grid {
    return (this.parent as Scene).grid;
  }

  /** Null off the viewed scene. */
  get object(): Token | null {
    return stage.scene?.tokens.get(this.id) === this ? placeableOf(this) : null;
  }

  getSize({ width = this.width, height = this.height }: Footprint = {}): { width: number; height: number } {
    return { width: width * this.$grid.sizeX, height: height * this.$grid.sizeY };
  }

  getCenterPoint(data: Footprint = {}): Point & { elevation: number } {
    const { x = this.x, y = this.y, elevation = this.elevation } = data;
    const { width, height } = this.getSize(data);
    return { x: x + width / 2, y: y + height / 2, elevation };
  }

  /** The cells whose centres it covers, or the one under its own centre if it is small. None when gridless. */
  getOccupiedGridSpaceOffsets(data: Footprint = {}): Offset[] {
    const grid = this.$grid;
    if (grid.isGridless) return [];
    const [centre, size] = [this.getCenterPoint(data), this.getSize(data)];
    const home = grid.getOffset(centre);
    const reach = Math.ceil(Math.max(size.width, size.height) / grid.size);
    const covered: Offset[] = [];
    for (let i = home.i - reach; i <= home.i + reach; i++) {
      for (let j = home.j - reach; j <= home.j + reach; j++) {
        const { x, y } = grid.getCenterPoint({ i, j });
        if (Math.hypot((x - centre.x) / size.width, (y - centre.y) / size.height) < 0.5) covered.push({ i, j });
      }
    }
    return covered.length > 0 ? covered : [home];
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
    const { x, y } = this;
    const to = { x: Number(changes.x ?? x), y: Number(changes.y ?? y) };
    // What is not a number is left for validation to refuse.
    if ((to.x === x && to.y === y) || !Number.isFinite(to.x + to.y)) return;
    const path = pathTo(this, to);
    const movement = describeMove(this, path, options.method ?? "api");
    const vetoed = (await this._preUpdateMovement(movement, options)) === false;
    if (vetoed || !Hooks.call("preMoveToken", this, movement, options)) {
      Object.assign(changes, { x, y });
      return;
    }
    options._movement = { ...record(options._movement), [text(this.id)]: movement };
    const fighting = world.combats.some((combat) => combat.started && this.$combatantIds(combat).length > 0);
    if (fighting) changes._movementHistory = afterHistory(this, path);
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    const movement = record(options._movement)[text(this.id)];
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
