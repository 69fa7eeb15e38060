/** These hooks must answer at once: only a plain `false`, never a promise, tells Foundry to leave a drop alone. */
import { METRES_PER_HEX } from "../../rules/distance";
import type { Point } from "../../rules/geometry";
import { STANDARD_KEYS } from "../../rules/melee/maneuvers";
import { isOneOf } from "../../rules/words";
import { openAttack, openAttackOrVolley } from "../apps/attack-dialog";
import { Refusal, reporting } from "../messages";
import { actorAt, isAttack, isCharacter } from "../read/documents";
import { SYSTEM_ID } from "../system";
import { inMetres } from "./measure";
import { spotAt } from "./pick";
import { standingOn } from "./terrain";
import { isFoe, targetsAround, tokenOf, tokensLandedOn, tokensUnder } from "./tokens";

type Placed = TokenDocument.Implementation;

export interface DragData {
  type?: string;
  uuid?: string;
  /** A standard maneuver's key. `uuid` is then its user's. */
  maneuver?: string;
}

/** Not a document's name, so Foundry itself does nothing with it. */
export const MANEUVER_DRAG = `${SYSTEM_ID}.maneuver`;

/** The attack that is being dragged from a character, if that is what it is. */
export function draggedAttack({ type, uuid }: DragData): Item.Implementation | null {
  const item: unknown = type === "Item" && uuid ? fromUuidSync(uuid, { strict: false }) : null;
  return item instanceof Item.implementation && item.actor && isAttack(item) ? item : null;
}

export function draggedManeuver({
  type,
  uuid = "",
  maneuver,
}: DragData): { actor: Actor.Implementation; id: string } | null {
  const actor = type === MANEUVER_DRAG ? actorAt(uuid) : null;
  return actor && isOneOf(STANDARD_KEYS, maneuver) ? { actor, id: maneuver } : null;
}

export function dropAttackOnToken(data: DragData & Point): boolean {
  if (data.type !== "Item" && data.type !== MANEUVER_DRAG) return true;
  const { actor, id } = draggedAttack(data) ?? draggedManeuver(data) ?? {};
  const [token] = tokensUnder(data);
  // Other items are left to other modules, unless a drop on a token was plainly meant for us.
  if (!actor && !token) return true;
  void reporting(async () => {
    if (!actor || !id) throw new Refusal("notAnOwnedAttack");
    const spot = !token && canvas.scene ? spotAt(canvas.scene, data) : null;
    await openAttackOrVolley(tokenOf(actor), id, token ? targetsAround(token) : [], spot);
  });
  return !actor;
}

export function shiftIsDown(): boolean {
  // Open systems pass the modifier's value; the types know only its key.
  return game.keyboard.isModifierActive("Shift" as "SHIFT");
}

interface Waypoint extends Point {
  elevation: number;
}

export interface Movement {
  method: string;
  chain: readonly string[];
  destination: Waypoint;
  pending: { waypoints: readonly Waypoint[] };
}

/** Whether a token at this elevation would be in the way of another, and neither over nor under it. */
function isLevelWith(mover: Placed, elevation: number, other: Placed): boolean {
  const scene = mover.parent;
  if (!scene) return false;
  const above = inMetres(scene, elevation - other._source.elevation);
  const lower = standingOn(scene, above > 0 ? other : mover);
  return Math.abs(above) < Math.max(METRES_PER_HEX, 2 * lower.radius);
}

export function dropTokenOnFoe(mover: Placed, movement: Movement): boolean {
  const byHand = movement.method === "dragging" && movement.chain.length === 0;
  if (!byHand || canvas.tokens?.controlled.length !== 1 || shiftIsDown()) return true;
  if (!isCharacter(mover.actor)) return true;

  const { x, y, elevation } = movement.pending.waypoints.at(-1) ?? movement.destination;
  const foe = tokensLandedOn(mover.getCenterPoint({ x, y })).find(
    (other) => isFoe(mover, other) && isLevelWith(mover, elevation, other),
  );
  if (!foe) return true;
  void reporting(() => openAttack(mover, null, targetsAround(foe)));
  return false;
}
