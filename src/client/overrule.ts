import type { ActionRestriction } from "../rules/clock/action-restriction";
import { actionRestrictionText } from "../views/notices";
import { Refusal } from "../world/refusal";
import type { Client } from "./client";

/** A restriction stops a player. A GM is asked, and this says whether they went on. */
export async function overrules(client: Client, restriction: ActionRestriction): Promise<boolean> {
  const { t, user } = client.world;
  const reason = actionRestrictionText(t, restriction);
  if (!user.isGM) throw new Refusal(t, "barred", { reason });
  return client.confirm("action.overruleTitle", t("action.overrule", { reason }));
}
