/** The world setting that holds the system's own record of world time. */
import { NEW_WORLD_CLOCK, readWorldClock, type WorldClock } from "../../rules/clock/world-clock";
import { SYSTEM_ID } from "../../world/system";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    /** A `WorldClock`, as JSON. */
    "segment-twelve.clock": string;
  }
}

/** Every figure is read with the time, so the text is parsed only when it changes. */
let latest = { json: "", clock: NEW_WORLD_CLOCK };

export function registerWorldClock(onChange: () => void): void {
  game.settings.register(SYSTEM_ID, "clock", { scope: "world", config: false, type: String, default: "", onChange });
}

export function worldClock(): WorldClock {
  const json = game.settings.get(SYSTEM_ID, "clock");
  if (json !== latest.json) latest = { json, clock: readWorldClock(json) };
  return latest.clock;
}

/** World time in seconds, which does not go back when the calendar is set back. */
export function systemTime(): number {
  return game.time.worldTime + worldClock().offset;
}

export async function storeWorldClock(clock: WorldClock): Promise<void> {
  await game.settings.set(SYSTEM_ID, "clock", JSON.stringify(clock));
}
