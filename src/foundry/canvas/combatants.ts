/** What a row of the tracker does on the map. None of it may give away a token that is out of sight. */
import { isUnseen } from "../../world/tokens";
import { refusal } from "../core/notifications";
import { optional } from "../core/optional";
import { read } from "../readers/world";

type Placeable = foundry.canvas.placeables.Token.Implementation;
type Combatants = readonly Combatant.Implementation[];

/** Foundry's own tracker calls these, though its types keep them for subclasses. */
interface Hoverable {
  _onHoverIn(event: Event, options: { hoverOutOthers: boolean }): void;
  _onHoverOut(event: Event): void;
}

/** A token on another scene or Level has no placeable. */
function onMap(combatants: Combatants): Placeable[] {
  const tokens = canvas.ready ? combatants.flatMap(({ token }) => token?.object ?? []) : [];
  return tokens.filter(({ document }) => game.user.isGM || !document.hidden);
}

/** Selects those that this user owns, and pans to the first that is then in sight. */
export async function findOnMap(combatants: Combatants): Promise<void> {
  const tokens = onMap(combatants);
  const owned = tokens.filter(({ document }) => document.isOwner);
  for (const [index, token] of owned.entries()) token.control({ releaseOthers: index === 0 });
  const seen = tokens.find(({ isVisible }) => isVisible);
  if (!seen) throw refusal("outOfSight");
  await canvas.animatePan(seen.center);
}

export function mayPing(): boolean {
  return game.user.can("PING_CANVAS");
}

/** Everyone on the scene sees a ping, so a hidden figure gets none, even from the GM. */
export async function pingOnMap(combatants: Combatants): Promise<void> {
  const seen = onMap(combatants).filter(({ isVisible }) => isVisible || game.user.isGM);
  if (seen.length === 0) throw refusal("outOfSight");
  const secret = combatants.filter(({ hidden, token }) => hidden || (token && isUnseen(read.token(token))));
  const open = seen.filter(({ document }) => !secret.some(({ token }) => token === document));
  if (open.length === 0) throw refusal("pingHidden");
  await Promise.all(open.map(({ center }) => canvas.ping(center)));
}

let highlighted: Placeable[] = [];

/** As opposed to being under the pointer itself. */
export function isHighlightedByRow(token: Placeable): boolean {
  return highlighted.includes(token);
}

/** Highlights these as if they were hovered, and stops highlighting the last ones. */
export function highlightOnMap(combatants: Combatants, event: Event): void {
  optional("hover", () => {
    const last = highlighted;
    highlighted = onMap(combatants).filter(({ isVisible }) => isVisible);
    for (const token of last) {
      // It may have been deleted meanwhile, or the scene changed.
      const left = !highlighted.includes(token) && canvas.tokens?.placeables.includes(token);
      if (left) (token as unknown as Hoverable)._onHoverOut(event);
    }
    for (const [index, token] of highlighted.entries()) {
      if (!last.includes(token)) (token as unknown as Hoverable)._onHoverIn(event, { hoverOutOthers: index === 0 });
    }
  });
}
