import { characterData, isCharacter } from "../read";

export class HeroCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  /** Whoever is in a fight that has begun expects to be attacked. */
  isFighting(token: TokenDocument.Implementation): boolean {
    return this.started && this.combatants.some((combatant) => combatant.token === token);
  }

  /** HERO rolls no initiative: the highest DEX goes first. */
  override async rollInitiative(ids: string | string[]): Promise<this> {
    const updates = [ids].flat().flatMap((id) => {
      const combatant = this.combatants.get(id);
      const actor = combatant?.isOwner ? combatant.actor : null;
      return actor && isCharacter(actor) ? [{ _id: id, initiative: characterData(actor).characteristics.dex }] : [];
    });
    if (updates.length > 0) await this.updateEmbeddedDocuments("Combatant", updates);
    return this;
  }
}
