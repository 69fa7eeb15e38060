/** What a user does to a Combatant from its row, apart from the map and the clock. */
import { ARRANGEMENTS } from "../../rules/clock/fighter";
import { isOneOf } from "../../rules/words";
import { arrangementOf, arrangementsOf } from "../read/field";

export async function arrange(combat: Combat.Implementation, id: string, key: string): Promise<void> {
  const combatant = combat.combatants.get(id);
  if (key === "remove") await combatant?.delete();
  if (key === "hide" || key === "show") await combatant?.update({ hidden: key === "hide" });
  if (key === "show") await combatant?.token?.update({ hidden: false });
  if (!isOneOf(ARRANGEMENTS, key)) return;
  const all = arrangementsOf(combat);
  const own = arrangementOf(all, id);
  const others = all.filter((other) => other.id !== id && combat.combatants.has(other.id));
  await combat.update({ system: { arrangements: [...others, { ...own, [key]: !own[key] }] } });
}

/** Limited rights are not enough, since that sheet could tell who is behind the token. */
export function mayOpenSheet({ token }: Combatant.Implementation): boolean {
  return token?.actor?.testUserPermission(game.user, "OBSERVER") ?? false;
}

export async function openSheet(combatant: Combatant.Implementation): Promise<void> {
  const sheet: unknown = mayOpenSheet(combatant) && combatant.token?.actor?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
}
