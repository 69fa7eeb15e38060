/** Every difference between Foundry v13 and v14 that the system meets. */

export type Audience = "public" | "gm" | "blind" | "self";

const AUDIENCES: Record<string, Audience> = {
  gmroll: "gm",
  blindroll: "blind",
  selfroll: "self",
  gm: "gm",
  blind: "blind",
  self: "self",
};

/** Who the user's chat mode says should see a roll. v14 renamed the setting and its values. */
export function chosenAudience(): Audience {
  const mode: unknown = game.settings.get("core", game.release.generation >= 14 ? "messageMode" : "rollMode");
  return AUDIENCES[String(mode)] ?? "public";
}
