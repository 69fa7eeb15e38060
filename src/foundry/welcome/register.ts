/** What a GM is shown unasked when the world opens. */
import { SYSTEM_ID } from "../../world/system";
import { asReferee } from "../referee/election";
import { offerVision } from "./vision-offer";
import { WelcomeWindow } from "./window";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "segment-twelve.greeted": boolean;
    /** The ids of the heroes that the GM has answered the offer of vision for, with spaces between. */
    "segment-twelve.visionOffered": string;
  }
}

/** Foundry may give a new world one empty scene and some chat messages of its own, so those do not count. */
function isNewWorld(): boolean {
  const { actors, items, scenes } = game;
  return actors.size === 0 && items.size === 0 && scenes.size <= 1 && !scenes.some(({ tokens }) => tokens.size > 0);
}

async function greet(): Promise<void> {
  if (game.settings.get(SYSTEM_ID, "greeted") || !isNewWorld()) return;
  await game.settings.set(SYSTEM_ID, "greeted", true);
  await new WelcomeWindow().render({ force: true });
}

export function registerWelcome(): void {
  game.settings.register(SYSTEM_ID, "greeted", { scope: "world", config: false, type: Boolean, default: false });
  game.settings.register(SYSTEM_ID, "visionOffered", { scope: "world", config: false, type: String, default: "" });
  game.settings.registerMenu(SYSTEM_ID, "welcome", {
    name: "S12.welcome.title",
    label: "S12.welcome.menu",
    hint: "S12.welcome.menuHint",
    icon: "fa-solid fa-building-columns",
    type: WelcomeWindow,
    restricted: true,
  });
  // Only one tab of one GM is the referee, so nobody is asked twice.
  Hooks.once("ready", () => {
    asReferee(async () => {
      await greet();
      await offerVision();
    });
  });
}
