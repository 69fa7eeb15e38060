import { CLOCK, worldTime } from "../../shared/side-effects";
import { session } from "./session";
import { writeSetting } from "./settings";
import { violation } from "./strict";

export const time = {
  get worldTime(): number {
    return worldTime(session.world);
  },

  /** It adds to the time that this client knows, so of two calls that overlap, one is lost. */
  async advance(seconds: number): Promise<number> {
    if (!Number.isFinite(seconds)) throw violation("game.time.advance takes a number of seconds.");
    await writeSetting(CLOCK, time.worldTime + seconds);
    return time.worldTime;
  },
};
