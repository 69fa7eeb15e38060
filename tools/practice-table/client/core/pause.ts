/** Foundry's pause, which keeps players from moving their tokens. The table keeps it among the world's settings. */
import { reported } from "./operations";
import { readSetting, registered, writeSetting } from "./settings";
import { violation } from "./strict";

const PAUSED = "core.paused";

export function registerPause(): void {
  registered.set(PAUSED, { scope: "world", type: Boolean, default: false });
}

export function isPaused(): boolean {
  return readSetting(PAUSED) === true;
}

export function togglePause(paused = !isPaused(), { broadcast = false } = {}): boolean {
  if (!broadcast) throw violation("Without broadcast, togglePause changes this client alone.");
  reported(writeSetting(PAUSED, paused));
  return paused;
}
