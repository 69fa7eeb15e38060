import type { Origin } from "../../import/origin";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface FlagConfig {
    Actor: { "segment-twelve": { origin: Origin } };
  }
}
