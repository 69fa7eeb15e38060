import fc from "fast-check";
import { expect, test } from "vitest";
import { assign } from "../../src/rules/attack/assign";
import { type Area, covers, scatter } from "../../src/rules/attack/area";
import { alongMiss } from "../../src/rules/attack/strays";
import { offsetFrom3d } from "../../src/rules/core/geometry";
import { courseOf } from "../../src/rules/attack/knockback";
import { plan, SEEDED } from "./support";
import { named } from "./modifiers";

const at = (x: number, y: number, z = 0) => ({ x, y, z });
const area = (shape: Area["shape"], size: number, spot = at(10, 0)): Area => ({
  shape,
  size,
  from: at(0, 0),
  at: spot,
});
const figure = (token: string, place) => ({ token, name: token, hidden: false, place, radius: 1 });

test("a 12 m blast is a ball: 60 m above it is outside, and so is 10 m up and 10 m out", () => {
  const inside = [at(10, 0, 60), at(10, 0, 12), at(20, 0, 10), at(20, 0, 6)].map((place) =>
    covers(area("radius", 12), place),
  );
  expect(inside).toEqual([false, true, false, true]);
});

test("a line or a cone that is aimed upward passes over those on the ground", () => {
  for (const shape of ["line", "cone"] as const) {
    const upward = area(shape, 20, at(6, 0, 8));
    expect([at(6, 0, 8), at(9, 0, 12), at(6, 0), at(13, 0, 17)].map((place) => covers(upward, place))).toEqual([
      true,
      true,
      false,
      false,
    ]);
    expect(covers(area(shape, 20), at(6, 0, 8))).toBe(false);
  }
});

test("an explosion weakens with height, its range counts the height, and it scatters at its own", () => {
  const attack = { dice: "6d6", modifiers: named({ areaOfEffect: { shape: "explosion", metres: 12 } }) };
  const targets = [{ place: at(4, 0, 30), tier: "mook" }];
  const onHim = plan({ attack, targets, choices: { spot: at(4, 0, 30), takedown: true } });
  const underHim = plan({ attack, targets, choices: { spot: at(4, 0, 20), takedown: true } });
  expect([onHim, underHim].map(({ targets: [targetPlan] }) => targetPlan?.takedown !== null)).toEqual([true, false]);
  expect(onHim.hex?.ocv.terms).toContainEqual({ label: "range", value: -4 });
  expect(scatter(area("radius", 2, at(10, 0, 6)), 2, 1).area.at).toEqual(at(14, 0, 6));
});

test("a flier is in the way of neither a miss nor a flying body", () => {
  const others = [figure("flier", at(4, 0, 10)), figure("walker", at(6, 0))];
  expect(alongMiss(at(0, 0), at(10, 0), true, others, []).map(({ token }) => token)).toEqual(["walker"]);
  const { inPath } = courseOf(figure("thrown", at(0, 0)), { x: 1, y: 0 }, [], others);
  expect(inPath.map(({ token }) => token)).toEqual(["walker"]);
});

test("a point's distances along and from a ray make up its distance from the ray's start", () => {
  const point = fc.record({ x: fc.integer({ min: -50, max: 50 }), y: fc.nat(50), z: fc.nat(50) });
  const property = fc.property(point, point, point, (from, through, other) => {
    const { ahead, aside } = offsetFrom3d(from, through, other);
    expect(Math.hypot(ahead, aside)).toBeCloseTo(Math.hypot(other.x - from.x, other.y - from.y, other.z - from.z));
  });
  fc.assert(property, SEEDED);
});

test("a volley's shooters take only targets that they have a line to, and one with none takes none", () => {
  const metres = [
    [2, 8],
    [4, Infinity],
    [Infinity, Infinity],
    [Infinity, 30],
    [6, 40],
  ];
  expect(assign(metres, "nearest")).toEqual([0, 0, null, 1, 0]);
  expect(assign(metres, "evenly")).toEqual([1, 0, null, 1, 0]);

  const ranges = fc.array(fc.constantFrom(2, 6, 14, Infinity), { minLength: 3, maxLength: 3 });
  const property = fc.property(fc.array(ranges), fc.constantFrom("nearest", "evenly"), (shooters, way) => {
    const lines = assign(shooters, way).map((target, shooter) => target !== null && shooters[shooter][target] < 99);
    expect(lines).toEqual(shooters.map((each) => each.some(Number.isFinite)));
  });
  fc.assert(property, SEEDED);
});

test("an attack through a wall is warned of, and not barred", () => {
  const { warnings, restrictions } = plan({ target: { walledOff: true } });
  expect(warnings).toContainEqual({ code: "throughWall", target: 0 });
  expect(restrictions).toEqual([]);
});
