import { commandClock } from "../../client/clock/actions";
import type { ClockCommand } from "../../referee/intents";
import { actorInCombat } from "../../world/phase";
import { owns } from "../../world/tokens";
import { client } from "../apps/client";
import { notifyingErrors, t, warn } from "../core/notifications";
import { optional } from "../core/optional";
import { isTemporary } from "../core/temporary";
import { read, world } from "../readers/world";
import { announceTurn, combatantUp, positionOf, rememberFirstTurn, sortValue } from "../writes/turn-order";

/** Nobody is up in these. */
const deleted = new WeakSet<object>();

/**
 * A Combat that runs on the speed chart. Foundry's round is the HERO Turn. Every move goes through the active GM, and
 * none through Foundry's own order.
 */
export class HeroCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  /** By id, so it is right even while `turn` waits for the GM to put it right. */
  override get combatant() {
    return deleted.has(this) ? undefined : combatantUp(this);
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    rememberFirstTurn(this);
  }

  private async move(what: ClockCommand): Promise<this> {
    await notifyingErrors(() => commandClock(client, read.combat(this), what));
    return this;
  }

  override async startCombat(): Promise<this> {
    return this.started ? this : this.move("next");
  }

  override nextTurn(): Promise<this> {
    return this.move("next");
  }

  override previousTurn(): Promise<this> {
    return this.move("back");
  }

  override nextRound(): Promise<this> {
    return this.move("nextTurn");
  }

  override previousRound(): Promise<this> {
    return this.move("backTurn");
  }

  /** HERO rolls no initiative. DEX is written for modules that list Combatants; the speed chart does not read it. */
  override async rollInitiative(ids: string | string[]): Promise<this> {
    const updates = [ids].flat().flatMap((id) => {
      const actor = actorInCombat(read.combat(this), id);
      return actor && owns(world.user, actor) ? [{ _id: id, initiative: actor.system.characteristics.dex }] : [];
    });
    if (updates.length > 0) await this.updateEmbeddedDocuments("Combatant", updates);
    return this;
  }

  /** Highest DEX first, for modules that list Combatants. It is called unbound. */
  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    return sortValue(b) - sortValue(a) || ((a.id ?? "") > (b.id ?? "") ? 1 : -1);
  }

  /** Foundry's turn events follow `turn`, even through a change of roster, and would refund a move. */
  protected override _manageTurnEvents(): Promise<void> {
    return Promise.resolve();
  }

  /** Foundry may leave its marker alone without turn events. */
  refreshTurnMarker(): void {
    optional("turnMarker", () => {
      if (game.combat === this) this._updateTurnMarkers();
    });
  }

  /** Only a step of the fight moves `round` and `turn`. The rest of any other update goes through. */
  protected override async _preUpdate(
    changes: Combat.UpdateData,
    options: Combat.Database.PreUpdateOptions,
    user: User.Implementation,
  ) {
    const isStep = foundry.utils.getProperty(changes, "system.fight") !== undefined;
    const position = positionOf(this);
    const wrong = (["round", "turn"] as const).filter((key) => key in changes && changes[key] !== position[key]);
    if (!isStep && wrong.length > 0) {
      for (const key of wrong) Reflect.deleteProperty(changes, key);
      if (!isTemporary(this.id)) warn(t("tracker.turnKept"));
    }
    return super._preUpdate(changes, options, user);
  }

  protected override _onUpdate(
    changes: Combat.UpdateData,
    options: Combat.Database.OnUpdateOperation,
    userId: string,
  ): void {
    super._onUpdate(changes, options, userId);
    announceTurn(this);
  }

  /** On v13 the turn marker would outlive the combat. */
  protected override _onDelete(options: Combat.Database.OnDeleteOperation, userId: string): void {
    deleted.add(this);
    this.turn = null;
    super._onDelete(options, userId);
  }
}
