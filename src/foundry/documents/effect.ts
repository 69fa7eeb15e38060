import { powerState } from "../../rules/character/current";
import { isCharacter } from "../data/documents";
import { FrameworkData, TraitData } from "../data/items";
import { characterBeforeEffects } from "../data/preparing";
import { isMarker } from "../data/statuses";

function isIdle({ id, system, actor }: Item.Implementation): boolean {
  if (system instanceof TraitData || system instanceof FrameworkData) return !system.active;
  if (!actor || !isCharacter(actor)) return false;
  return powerState(characterBeforeEffects(actor), id ?? "")?.working === false;
}

/** An Active Effect that is suppressed while its power does not work. */
export class HeroEffect<SubType extends ActiveEffect.SubType = ActiveEffect.SubType> extends ActiveEffect<SubType> {
  override get isSuppressed(): boolean {
    return super.isSuppressed || (this.parent instanceof Item.implementation && isIdle(this.parent));
  }

  /** The system floats its own conditions, in turn with the damage, and Foundry's text would be printed over both. */
  protected override _displayScrollingStatus(enabled: boolean): void {
    if (!isMarker(this)) super._displayScrollingStatus(enabled);
  }
}
