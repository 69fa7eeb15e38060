/** What a user does to Foundry's own Combatant from its row. */

/** What the GM can do to a Combatant, by `data-arrange`. */
export const COMBATANT_ACTIONS: Partial<Record<string, (combatant: Combatant.Implementation) => Promise<unknown>>> = {
  remove: (combatant) => combatant.delete(),
  hide: (combatant) => combatant.update({ hidden: true }),
  show: async (combatant) => {
    await combatant.update({ hidden: false });
    await combatant.token?.update({ hidden: false });
  },
};

/** Limited rights are not enough, since that sheet could tell who is behind the token. */
export function mayOpenSheet({ token }: Combatant.Implementation): boolean {
  return token?.actor?.testUserPermission(game.user, "OBSERVER") ?? false;
}

export async function openSheet(combatant: Combatant.Implementation): Promise<void> {
  const sheet: unknown = mayOpenSheet(combatant) && combatant.token?.actor?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
}
