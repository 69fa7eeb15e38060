/** What a folder of stat blocks should give. Its expected.json names attacks freely, so they are matched by their order. */
import * as v from "valibot";

const ATTACK = v.object({
  name: v.string(),
  dice: v.string(),
  activePoints: v.optional(v.number()),
  end: v.optional(v.number()),
});
const POWERS = v.array(
  v.object({ dice: v.nullable(v.string()), isAttack: v.boolean(), activePoints: v.number(), end: v.number() }),
);

export type Comparison = [what: string, expected: unknown, found: unknown];

export function attackComparisons(expected: unknown, powers: unknown): Comparison[] {
  const wanted = v.parse(v.array(ATTACK), expected);
  const found = v.parse(POWERS, powers).filter(({ dice, isAttack }) => dice !== null && isAttack);
  return [
    ["the number of attacks", wanted.length, found.length],
    ...wanted.flatMap((attack, at) =>
      (["dice", "activePoints", "end"] as const)
        .filter((key) => attack[key] !== undefined)
        .map((key): Comparison => [`${attack.name}, ${key}`, attack[key], found[at]?.[key]]),
    ),
  ];
}
