import type { DeedBar } from "../rules/clock/actions";
import { deedBarText } from "../views/notices";
import { Refusal } from "../world/refusal";
import type { Client } from "./client";

/** A restriction stops a player. A GM is asked, and this says whether they went on. */
export async function overrules(client: Client, bar: DeedBar): Promise<boolean> {
  const { t, user } = client.world;
  const reason = deedBarText(t, bar);
  if (!user.isGM) throw new Refusal(t, "barred", { reason });
  return client.confirm("deed.overruleTitle", t("deed.overrule", { reason }));
}
