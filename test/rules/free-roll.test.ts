import fc from "fast-check";
import { expect, test } from "vitest";
import { freeDamage, handfuls, parseFreeRequest, readFreeRoll } from "../../src/rules/record/free-roll";

test.each([
  ["8d6", { kind: "normal", dice: { whole: 8, extra: "none" }, label: "" }],
  [" 1½D6K  Falling  glass ", { kind: "killing", dice: { whole: 1, extra: "half" }, label: "Falling glass" }],
  ["2d6-1 k", { kind: "killing", dice: { whole: 2, extra: "minusOne" }, label: "" }],
  ["4.5d6 kick", { kind: "normal", dice: { whole: 4, extra: "half" }, label: "kick" }],
  ["11- # Stealth", { kind: "success", needs: 11, label: "Stealth" }],
])("%s is a roll", (typed, request) => {
  expect(parseFreeRequest(typed)).toEqual(request);
});

test.each(["", "11", "k", "0d6", "100d6", "3d8", "8d6+2", "8d6 + 1", "11- -2", "11-k", "Stealth 11-"])(
  "“%s” is not",
  (typed) => {
    expect(parseFreeRequest(typed)).toBeNull();
  },
);

test.each([
  ["3d6+1", 5, [1, 4, 6], { stun: 12, body: 3 }],
  ["1½d6k", 5, [4, 5, 6], { stun: 35, body: 7 }],
  ["1½d6k", 6, [4, 5, 6], { stun: 21, body: 7 }],
])("%s in edition %i rolls %j", (typed, edition, faces, damage) => {
  expect(freeDamage(readFreeRoll({ request: parseFreeRequest(typed), edition, faces }))).toMatchObject(damage);
});

test("whatever can be asked for is read back, but not with a die missing", () => {
  const typed = fc.stringMatching(/^(\d{1,2}-|[1-9]\d?½?d6k?|[1-9]d6[+-]1k?)( [a-j]{1,5})?$/);
  const property = fc.property(typed, (text) => {
    const request = parseFreeRequest(text);
    const faces = handfuls(request).flatMap((count) => Array(count).fill(3));
    expect(readFreeRoll({ request, edition: 5, faces })?.request).toEqual(request);
    expect(readFreeRoll({ request, edition: 5, faces: faces.slice(1) })).toBeNull();
  });
  fc.assert(property, { seed: 12 });
});
