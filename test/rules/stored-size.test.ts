import { expect, test } from "vitest";
import { TestFight } from "./fight";

/** Counters gain digits, which is not growth. */
const sizeOf = (stored) => JSON.stringify(stored).replace(/\d+/g, "0").length;

test("200 Phases of Dodging and being Stunned leave the figures and the fight no larger than the first 100 did", () => {
  const bout = new TestFight({ hero: { spd: 12, dex: 30, pc: true }, villain: { spd: 12 } });
  const sizes = Array.from({ length: 200 }, () => {
    do bout.next();
    while (!bout.up.endsWith("hero"));
    bout.state("villain").pools.stun = 40;
    bout.hit("villain", 20);
    expect(bout.state("villain").statuses).toEqual(["stunned"]);
    expect(bout.act("hero", "dodge")).toMatch(/^\d/);
    return { figures: sizeOf([bout.state("hero"), bout.state("villain")]), fight: sizeOf(bout.fight) };
  });
  for (const stored of ["figures", "fight"]) {
    const largest = (some) => Math.max(...some.map((size) => size[stored]));
    expect(largest(sizes.slice(100)), stored).toBeLessThanOrEqual(largest(sizes.slice(0, 100)));
  }
});
