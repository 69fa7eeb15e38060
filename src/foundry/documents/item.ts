import { openAttack } from "../../client/attack/open";
import { reload } from "../../client/character/powers";
import { tokenOf } from "../../client/selection";
import { isOneOf } from "../../rules/core/one-of";
import { ITEM_TYPES } from "../../rules/powers/stored";
import { systemPath } from "../../world/system";
import { client } from "../apps/client";
import { refusal } from "../core/notifications";
import { isAttack } from "../data/documents";
import { newItemInFormat2, updateInFormat2 } from "../data/format-1-macros";
import { forgetPlain } from "../data/plain";
import { forgetCharacter } from "../data/preparing";
import { world } from "../readers/world";
import { ownedCharacter, type Targeting, targetsFrom } from "./arguments";
import { switchTo } from "./switching";

/** The system's Item, with the methods that macros call. */
export class HeroItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  /** Every new item and every update comes this way, before Foundry cleans it. */
  static override createDocuments<Temporary extends boolean | undefined = undefined>(
    ...[data = [], operation]: Parameters<typeof Item.createDocuments<Temporary>>
  ) {
    return super.createDocuments(data.map(newItemInFormat2), operation);
  }

  static override updateDocuments(...[updates = [], operation]: Parameters<typeof Item.updateDocuments>) {
    const { items } = operation?.parent ?? game;
    const known = (id: unknown) => (operation?.pack && !operation.parent ? undefined : items.get(String(id)));
    return super.updateDocuments(
      updates.map((update) => updateInFormat2(known(update._id), update)),
      operation,
    );
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    forgetPlain(this.system);
    if (this.actor) forgetCharacter(this.actor);
  }

  /** Its owner's roll data, with its own `system` as `@item`. */
  override getRollData(): Record<string, unknown> {
    return { ...this.actor?.getRollData(), item: this.system };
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

  /** Switches a power, a list or a talent on or off, as its sheet's switch does. Without `on` it flips. */
  async switchPower(on?: boolean): Promise<void> {
    if (!this.actor) throw refusal("noSwitch", { name: this.name });
    await switchTo(ownedCharacter(this.actor), this.id ?? "", on);
  }

  /** Gives back all of its charges. */
  async reload(): Promise<void> {
    if (this.actor) await reload(client, ownedCharacter(this.actor), this.id ?? "");
  }
}
