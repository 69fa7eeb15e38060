import { tierOf } from "../../rules/character/figure";
import { isExtra, numberedName } from "../../rules/opponents";
import { characterData, isCharacter } from "../read";

export class HeroToken extends TokenDocument {
  /** Numbers extras as they are placed, and again when one is copied, so that a card always names one figure. */
  protected override async _preCreate(
    data: TokenDocument.CreateData,
    options: TokenDocument.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const template = game.actors.get(this.actorId ?? "");
    if (this.actorLink || !template || !isCharacter(template) || !isExtra(tierOf(characterData(template)))) {
      return undefined;
    }
    const taken = this.parent?.tokens.map((token) => token.name) ?? [];
    const plain = template.prototypeToken.name;
    if (this.name === plain) this.updateSource({ name: numberedName(plain, taken) });
    else if (taken.includes(this.name))
      this.updateSource({ name: numberedName(this.name.replace(/ \d+$/, ""), taken) });
    return undefined;
  }
}
