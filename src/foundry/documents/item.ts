import { openAttack } from "../../client/attack/open";
import { reload } from "../../client/character/powers";
import { tokenOf } from "../../client/selection";
import { isOneOf } from "../../rules/core/one-of";
import { ITEM_TYPES } from "../../rules/powers/stored";
import { systemPath } from "../../world/system";
import { client } from "../apps/client";
import { refusal } from "../core/notifications";
import { isAttack } from "../data/documents";
import { forgetPlain } from "../data/plain";
import { world } from "../readers/world";
import { ownedCharacter, type Targeting, targetsFrom } from "./arguments";

/** The system's Item, with the methods that macros call. */
export class HeroItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    forgetPlain(this.system);
  }

  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!data.img && isOneOf(ITEM_TYPES, data.type))
      this.updateSource({ img: systemPath(`assets/icons/${data.type}.svg`) });
    return undefined;
  }

  /** Opens the attack dialog, against the user's targets unless others are given. */
  async attack(options?: Targeting): Promise<void> {
    if (!this.actor || !isAttack(this)) throw refusal("notAnOwnedAttack");
    await openAttack(client, tokenOf(world, ownedCharacter(this.actor)), this.id, targetsFrom(options));
  }

  /** Gives back all of its charges. */
  async reload(): Promise<void> {
    if (this.actor) await reload(client, ownedCharacter(this.actor), this.id ?? "");
  }
}
