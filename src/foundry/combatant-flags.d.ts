export {};

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface FlagConfig {
    Combatant: { "segment-twelve": { dex?: number } };
  }
}
