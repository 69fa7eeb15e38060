import { attackLabel } from "../../world/snapshot";
import { refusal, notifyingErrors } from "../core/notifications";
import { read, world } from "../readers/world";
import { type DragData, draggedAttack, draggedManeuver } from "./drops";

async function assignMacro(label: { name: string; img: string }, command: string, slot: number): Promise<void> {
  if (!game.user.can("MACRO_SCRIPT")) throw refusal("noScriptMacros");
  const macro =
    game.macros.find((other) => other.command === command && other.isOwner) ??
    (await Macro.implementation.create({ ...label, type: "script", command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

export function dropAttackOnHotbar(data: DragData, slot: number): boolean {
  const item = draggedAttack(data);
  const { actor, id } = item ?? draggedManeuver(data) ?? {};
  if (!actor || !id) return true;
  const call = item
    ? `attack(${JSON.stringify(item.uuid)})`
    : `maneuver(${JSON.stringify(actor.uuid)}, ${JSON.stringify(id)})`;
  void notifyingErrors(() => assignMacro(attackLabel(world, read.actor(actor), id), `game.system.api.${call};`, slot));
  return false;
}
