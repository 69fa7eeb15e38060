import { command } from "../actions/deeds";
import { reporting } from "../messages";
import { characterData } from "../read/documents";
import { actorInCombat } from "../read/field";
import type { Command } from "../referee/intents";

/** Foundry's round is the HERO Turn. Every move goes through the active GM, and none through Foundry's own order. */
export class HeroCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  private async move(what: Command): Promise<this> {
    await reporting(() => command(this, what));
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
      const actor = actorInCombat(this, id);
      return actor?.isOwner ? [{ _id: id, initiative: characterData(actor).characteristics.dex }] : [];
    });
    if (updates.length > 0) await this.updateEmbeddedDocuments("Combatant", updates);
    return this;
  }

  /** On v13 the turn marker would outlive the combat. */
  protected override _onDelete(options: Combat.Database.OnDeleteOperation, userId: string): void {
    this.turn = null;
    super._onDelete(options, userId);
  }
}
