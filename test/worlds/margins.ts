/** Success rolls now say by how much they were made, and offer the rolls that can follow. Each pair is the old text and the new. */
const REWORDED = [
  ["DEX roll: 9, needed 12-", "$&, made by 3"],
  ["DEX roll: 10, needed 14-", "$&, made by 4"],
  ["Block: rolled 3, needed 7-", "$&, made by 4"],
  ["On target: rolled 3, needed 13-", "$&, made by 10"],
  ["Breakfall fails with a roll of 12", "$&, failed by 5"],
  [/(rolled 14, needed 14- Made)([^"]*)/g, "$1 exactly$2 Oppose"],
  [/(rolled 11, needed 14- Made)([^"]*)/g, "$1 by 3$2 Oppose Complementary: +1 to a roll"],
  [/(rolled 6, needed 13- Made)([^"]*)/g, "$1 by 7$2 Oppose Complementary: +3 to a roll"],
] as const;

export function withMargins<Readings>(readings: Readings): Readings {
  return JSON.parse(REWORDED.reduce((text, [old, now]) => text.replaceAll(old, now), JSON.stringify(readings)));
}
