import { identify } from "../../world/secrets";
import { read, world } from "../readers/world";

const { Token } = foundry.canvas.placeables;

/** Whether opening a token's sheet would tell this user who is behind it. */
function isDisguised(token: TokenDocument.Implementation): boolean {
  const { actor } = token;
  return actor !== null && actor.limited && !actor.isToken && identify(world, read.token(token)).name !== actor.name;
}

/** A token on the map. */
export class HeroTokenObject extends Token {
  /** Limited rights to a villain must not open his sheet from the token that he hides behind. */
  protected override _canView(...request: Parameters<foundry.canvas.placeables.Token["_canView"]>): boolean {
    return !isDisguised(this.document) && super._canView(...request);
  }
}
