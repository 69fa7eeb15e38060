/** These hooks must answer at once: only a plain `false`, never a promise, tells Foundry to leave a drop alone. */
import type { Point } from "../../rules/attack/areas";
import { isOut } from "../../rules/recovery/recovery";
import { openAttack } from "../apps/attack-dialog";
import { Refusal, reporting } from "../messages";
import { isAttack, isCharacter } from "../read/documents";
import { targetsAround, tokensLandedOn, tokensUnder } from "./tokens";

type Placed = TokenDocument.Implementation;

export interface DragData {
  type?: string;
  uuid?: string;
}

/** The attack that is being dragged from a character, if that is what it is. */
export function draggedAttack({ type, uuid }: DragData): Item.Implementation | null {
  const item: unknown = type === "Item" && uuid ? fromUuidSync(uuid, { strict: false }) : null;
  return item instanceof Item.implementation && item.actor && isAttack(item) ? item : null;
}

export function dropAttackOnToken(data: DragData & Point): boolean {
  if (data.type !== "Item") return true;
  const item = draggedAttack(data);
  const [token] = tokensUnder(data);
  // Other items are left to other modules, unless a drop on a token was plainly meant for us.
  if (!item && !token) return true;
  void reporting(async () => {
    if (!item) throw new Refusal("notAnOwnedAttack");
    if (!token) throw new Refusal("dropOnToken");
    await item.attack({ targets: targetsAround(token) });
  });
  return !item;
}

/** The players' figures count as friendly whatever their tokens say. */
function sideOf(token: Placed): number {
  return token.actor?.hasPlayerOwner ? CONST.TOKEN_DISPOSITIONS.FRIENDLY : token.disposition;
}

/** Friends share a hex, the fallen are stepped over, and a neutral is on nobody's side. */
function isFoe(mover: Placed, other: Placed): boolean {
  const friends = sideOf(other) === sideOf(mover) && sideOf(mover) !== CONST.TOKEN_DISPOSITIONS.NEUTRAL;
  if (other === mover || friends || !other.actor || !isCharacter(other.actor)) return false;
  return !isOut({ statuses: [...other.actor.statuses] });
}

function shiftIsDown(): boolean {
  // Open systems pass the modifier's value; the types know only its key.
  return game.keyboard.isModifierActive("Shift" as "SHIFT");
}

export interface Movement {
  method: string;
  chain: readonly string[];
  destination: Point;
  pending: { waypoints: readonly Point[] };
}

export function dropTokenOnFoe(mover: Placed, movement: Movement): boolean {
  const byHand = movement.method === "dragging" && movement.chain.length === 0;
  if (!byHand || canvas.tokens?.controlled.length !== 1 || shiftIsDown()) return true;
  if (!isCharacter(mover.actor)) return true;

  const { x, y } = movement.pending.waypoints.at(-1) ?? movement.destination;
  const foe = tokensLandedOn(mover.getCenterPoint({ x, y })).find((other) => isFoe(mover, other));
  if (!foe) return true;
  void reporting(() => openAttack(mover, null, targetsAround(foe)));
  return false;
}
