import type { Origin } from "../../import/reimport";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface FlagConfig {
    Actor: { "segment-twelve": { origin: Origin } };
  }
}
