import { knockout, recovery, reloading, wrap } from "./last-turn";
import { ambush, arrival, halfAPhase, holding, interrupting, post12, segment12, spread, volley } from "./opening";
import { escape, grab, mistake, moveThrough, push, throwing } from "./brawl";

/** Each starts from where the one before left the table. Nothing is arranged behind the players' backs. */
export const MOMENTS = [
  arrival,
  ambush,
  segment12,
  holding,
  spread,
  halfAPhase,
  interrupting,
  volley,
  post12,
  grab,
  escape,
  throwing,
  push,
  moveThrough,
  mistake,
  knockout,
  recovery,
  reloading,
  wrap,
];
