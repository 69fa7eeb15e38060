import { TraitData, switchablePowerOf } from "../data/items";

/** An Active Effect that is suppressed while its power is off. */
export class HeroEffect<SubType extends ActiveEffect.SubType = ActiveEffect.SubType> extends ActiveEffect<SubType> {
  /** A power's effects count only while the power is switched on. */
  override get isSuppressed(): boolean {
    const item = this.parent instanceof Item.implementation ? this.parent : null;
    const power = item && (item.system instanceof TraitData ? item.system : switchablePowerOf(item));
    return super.isSuppressed || power?.active === false;
  }
}
