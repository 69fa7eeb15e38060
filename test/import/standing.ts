/** Reads an imported character as the rules do. */
import type { Imported } from "../../src/import/result";
import { asCharacter } from "../../src/import/standing";
import { powerOf } from "../../src/rules/character/attacks";
import { currentOf } from "../../src/rules/character/current";
import { imported, type Sheet } from "./hdc";

const characterOf = ({ system, items }: Imported) => asCharacter(system, items);

/** As it stands once the items with these names are switched over. */
export function standing(sheet: Sheet, ...switched: string[]) {
  const result = imported(sheet);
  for (const { name, system } of result.items as any[]) if (switched.includes(name)) system.active = !system.active;
  return currentOf(characterOf(result));
}

export function defenseOf(sheet: Sheet, type: "pd" | "ed" | "mental", ...switched: string[]) {
  const { total, resistant } = standing(sheet, ...switched).defenses[type];
  return { total: total.value, resistant: resistant.value };
}

/** An item's stored fields, with how it is used, its points and END, and what the rules plan with if it is an attack. */
export function played(result: Imported, name = result.items[0].name): any {
  const character = characterOf(result);
  const { item, build, focus, charges } = currentOf(character).powers.find((state) => state.item.name === name)!;
  const { usage, price, end, modifiers } = build;
  const power = item.type === "attack" ? powerOf(character, item) : {};
  const keys = modifiers.map(({ key }) => key);
  return { ...item.system, ...usage, ...price, ...(power as object), type: item.type, end, focus, left: charges, keys };
}
