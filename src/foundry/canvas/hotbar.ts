import { Refusal, reporting } from "../messages";
import { type DragData, draggedAttack } from "./drops";

async function assignMacro(item: Item.Implementation, slot: number): Promise<void> {
  if (!game.user.can("MACRO_SCRIPT")) throw new Refusal("noScriptMacros");
  const command = `game.system.api.attack(${JSON.stringify(item.uuid)});`;
  const macro =
    game.macros.find((other) => other.command === command && other.isOwner) ??
    (await Macro.implementation.create({ name: item.name, img: item.img, type: "script", command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

export function dropAttackOnHotbar(data: DragData, slot: number): boolean {
  const item = draggedAttack(data);
  if (item) void reporting(() => assignMacro(item, slot));
  return !item;
}
