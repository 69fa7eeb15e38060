/** Draws the tokens of characters that have no portrait. They are made at each build, and are not kept in assets. */
import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { type Face, faceFile, FACES } from "../../src/world/faces";
import { HEAD_PARTS, INK, PAPER, shape } from "./heads";

const STAR = "M50 76l1.8 4.6 4.9.2-3.8 3.1 1.2 4.8L50 86l-4.1 2.7 1.2-4.8-3.8-3.1 4.9-.2Z";
const BOLT = "M53 76L44 83h5l-2 7 10-9h-5Z";
const DIAMOND = "M50 77l6 5-6 6-6-6Z";

const COSTUME_PARTS: Record<Face["costume"], { suit: string; trim: string; emblem: string }> = {
  red: { suit: "#d12f2f", trim: "#ffcf33", emblem: BOLT },
  blue: { suit: "#1f5fbf", trim: "#f28a24", emblem: STAR },
  green: { suit: "#3f9b4f", trim: PAPER, emblem: DIAMOND },
  purple: { suit: "#7446b0", trim: "#9be05a", emblem: DIAMOND },
  orange: { suit: "#f28a24", trim: "#4aa3ff", emblem: STAR },
  black: { suit: "#454a63", trim: "#ff5a4d", emblem: BOLT },
  white: { suit: PAPER, trim: "#d12f2f", emblem: STAR },
  teal: { suit: "#159a9c", trim: "#ff9ac1", emblem: BOLT },
};

/** The backdrop goes with the complexion, since a mask may hide nearly all the skin. */
const COMPLEXION_PARTS: Record<Face["complexion"], { skin: string; hair: string; backdrop: string }> = {
  light: { skin: "#f9cfa8", hair: "#c8683c", backdrop: "#6db8f0" },
  tan: { skin: "#dba06c", hair: "#5a3820", backdrop: "#b79be0" },
  dark: { skin: "#a96b42", hair: INK, backdrop: "#bfe8c4" },
};

/** The ring of a super. */
const STARBURST =
  "M50 1.5 60.5 10.9 74.3 8 78.6 21.4 92 25.7 89.1 39.5 98.5 50 89.1 60.5 92 74.2 78.6 78.6 74.3 92 60.5 89.1 50 98.5 39.5 89.1 25.7 92 21.4 78.6 8 74.3 10.9 60.5 1.5 50 10.9 39.5 8 25.7 21.4 21.4 25.7 8 39.5 10.9Z";
const SHOULDERS = "M15 96C15 77 28 72 42 69H58C72 72 85 77 85 96Z";
const CIRCLE = 'circle cx="50" cy="50" r="37"';

export function drawFace({ head, costume, complexion }: Face): string {
  const colours = { ...COSTUME_PARTS[costume], ...COMPLEXION_PARTS[complexion] };
  const { behind = "", front } = HEAD_PARTS[head](colours);
  const figure = [behind, shape(SHOULDERS, colours.suit), shape(colours.emblem, colours.trim, 1.4), front];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256" viewBox="0 0 100 100" fill="none" stroke="${INK}" stroke-width="2.8" stroke-linecap="round" stroke-linejoin="round">`,
    `<clipPath id="face"><${CIRCLE}/></clipPath>`,
    shape(STARBURST, "#ffcf33"),
    `<${CIRCLE} fill="${colours.backdrop}" stroke="none"/>`,
    `<g clip-path="url(#face)">${figure.join("")}</g>`,
    `<${CIRCLE} stroke-width="3"/>`,
    "</svg>",
  ].join("\n");
}

export async function writeFaces(out: string): Promise<void> {
  for (const face of FACES) {
    const file = path.join(out, faceFile(face));
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(file, drawFace(face));
  }
}
