import { expect, test } from "vitest";
import { faceFile, faceFor, FACES } from "../../src/world/faces";
import { drawFace } from "../../tools/faces/draw";

test("every face has a file and a picture of its own", () => {
  expect([new Set(FACES.map(faceFile)).size, new Set(FACES.map(drawFace)).size]).toEqual([240, 240]);
});

test("a name always gets the same face, and nobody gets another's while any is free", () => {
  expect(faceFor("Zéphyr", new Set())).toBe(faceFor("ZÉPHYR", new Set(["other.svg"])));
  const taken = new Set<string>();
  for (const index of FACES.keys()) taken.add(faceFor(`Guard ${index % 7}`, taken));
  expect(taken.size).toBe(FACES.length);
  expect(faceFor("Zéphyr", taken)).toBe(faceFor("Zéphyr", new Set()));
});
