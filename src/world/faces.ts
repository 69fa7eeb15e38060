/** The tokens of characters that have no portrait. The build draws one for each head, costume and complexion. */
import { systemPath } from "./system";

/** Worlds store the paths that are made of these words, so none may be renamed or removed. */
const HEADS = ["mask", "flame", "hood", "helmet", "cowl", "ninja", "tiara", "goggles", "horns", "hat"] as const;
const COSTUMES = ["red", "blue", "green", "purple", "orange", "black", "white", "teal"] as const;
const COMPLEXIONS = ["light", "tan", "dark"] as const;

export interface Face {
  head: (typeof HEADS)[number];
  costume: (typeof COSTUMES)[number];
  complexion: (typeof COMPLEXIONS)[number];
}

export const FACES: Face[] = COMPLEXIONS.flatMap((complexion) =>
  COSTUMES.flatMap((costume) => HEADS.map((head) => ({ head, costume, complexion }))),
);

export function faceFile({ head, costume, complexion }: Face): string {
  return `assets/faces/${head}-${costume}-${complexion}.svg`;
}

/** It shares no factor with the number of faces, so it reaches them all, and each step changes head and costume. */
const STEP = 11;

/** The same name gives the same face, or the next one if that is among the pictures that others have `taken`. */
export function faceFor(name: string, taken: ReadonlySet<string>): string {
  let start = 0;
  for (const letter of name.toLowerCase()) start = (start * 131 + (letter.codePointAt(0) ?? 0)) % 1_000_003;
  const paths = FACES.map((face) => systemPath(faceFile(face)));
  const inTurn = paths.flatMap((_, index) => paths[(start + index * STEP) % paths.length] ?? []);
  return inTurn.find((path) => !taken.has(path)) ?? inTurn[0] ?? "";
}
