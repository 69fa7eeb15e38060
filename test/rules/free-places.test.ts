import { expect, test } from "vitest";
import { type Floor, freePlaces } from "../../src/rules/core/free-places";

/** Six squares by six, each 10 across. */
const floor = (...walls: Floor["walls"]): Floor => ({
  pitch: 10,
  centre: ({ x, y }) => ({ x: Math.floor(x / 10) * 10 + 5, y: Math.floor(y / 10) * 10 + 5 }),
  contains: ({ x, y }) => Math.min(x, y) > 0 && Math.max(x, y) < 60,
  walls,
});
const person = (space: { x: number; y: number }) => ({ ...space, across: 10 });

test("the nearest free spaces are taken first", () => {
  const places = freePlaces(floor(), { x: 22, y: 28 }, [person({ x: 25, y: 25 })], 4, person);
  expect(places.map(({ x, y }) => `${x},${y}`).sort()).toEqual(["15,25", "25,15", "25,35", "35,25"]);
});

test("nobody is put beyond a wall, off the map or under a giant", () => {
  const giant = { x: 10, y: 10, across: 20 };
  const places = freePlaces(
    floor([
      { x: 20, y: 0 },
      { x: 20, y: 60 },
    ]),
    { x: 5, y: 5 },
    [giant],
    50,
    person,
  );
  expect(places).toHaveLength(8);
  expect(places.every(({ x, y }) => x < 20 && y > 20)).toBe(true);
});

test("a spot on a wall is no trap", () => {
  expect(
    freePlaces(
      floor([
        { x: 25, y: 0 },
        { x: 25, y: 60 },
      ]),
      { x: 25, y: 25 },
      [],
      9,
      person,
    ),
  ).toHaveLength(9);
});
