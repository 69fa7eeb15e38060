import { describe, expect, test } from "vitest";
import { MOMENTS } from "./evening/moments";
import { sitDown } from "./evening/users";
import { diceLeft, GENERATIONS, useTable } from "./support";

describe.each(GENERATIONS)("an evening on v%i", (generation) => {
  const table = useTable(generation);

  test("a GM and three players play the bank raid from arrival to a good rest", { timeout: 400_000 }, async () => {
    const seats = await sitDown(table);
    for (const moment of MOMENTS) {
      await moment(seats);
      const unrolled = await Promise.all(Object.values(seats).map(diceLeft));
      expect(unrolled.flat(), `dice left over after ${moment.name}`).toEqual([]);
    }
  });
});
