/** Giving a target the chance to Abort before a volley is rolled. */
import { deedBar, deedsOpen } from "../../rules/clock/actions";
import { isOneOf } from "../../rules/core/one-of";
import { deedLabel } from "../../views/clock/figure";
import { textAnswer } from "../../views/prompt";
import { options } from "../../views/text";
import type { World } from "../../world/documents";
import { encounterOf, onClock } from "../../world/encounter";
import { type ActiveCombatant, combatantOf } from "../../world/phase";
import { figureOfToken, owns } from "../../world/tokens";
import type { Client } from "../client";
import { takeAction } from "./actions";

const ABORTS = ["abortToDodge", "abortToBlock", "abortToRide", "dive"] as const;

function combatantAt(world: World, token: string): ActiveCombatant | null {
  const actor = world.actor(token);
  return actor && combatantOf(world, actor);
}

/** The Aborts that this user could have a figure make now. */
export function abortsOpenTo(world: World, token: string): { deed: string; label: string }[] {
  const combatant = owns(world.user, world.actor(token)) ? combatantAt(world, token) : null;
  const target = combatant && onClock(encounterOf(world, combatant.combat), combatant.id);
  if (!target) return [];
  return deedsOpen(target.clock, target)
    .filter((deed) => isOneOf(ABORTS, deed) && !deedBar(target.clock, target, deed))
    .map((deed) => ({ deed, label: deedLabel(world.t, target.fighter.character, deed) }));
}

export async function abort(client: Client, token: string, deed: string | undefined): Promise<void> {
  const combatant = combatantAt(client.world, token);
  if (combatant && isOneOf(ABORTS, deed)) await takeAction(client, combatant.combat, combatant.id, deed);
}

/** Asks this player about the first of these targets that is theirs and could Abort. With none, the question is withdrawn. */
export async function offerAbort(client: Client, tokens: readonly string[]): Promise<void> {
  const { world } = client;
  const { t } = world;
  const canAbort = (token: string): boolean => abortsOpenTo(world, token).length > 0;
  const [token, ...rest] = tokens.filter(canAbort);
  const combatant = token ? combatantAt(world, token) : null;
  if (!token || !combatant) return client.withdrawPrompt(t("volley.incoming"));
  const labels = new Map(abortsOpenTo(world, token).map(({ deed, label }) => [deed, label]));
  await client.prompt({
    figure: figureOfToken(combatant.token),
    heading: t("volley.incoming"),
    verb: t("volley.abort"),
    view: (answers) => ({
      fields: [
        {
          type: "select",
          name: "deed",
          label: t("volley.how"),
          options: options([...labels.keys()], textAnswer(answers, "deed"), (deed) => labels.get(deed) ?? ""),
        },
      ],
      notes: [t("volley.incomingNote", { name: combatant.token.name })],
      summary: "",
    }),
    submit: async (answers) => {
      await abort(client, token, textAnswer(answers, "deed"));
      if (rest.some(canAbort)) await offerAbort(client, rest);
      return true;
    },
  });
}
