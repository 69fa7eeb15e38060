/** The heads of the generated tokens, on the 100-unit grid of the pictures in assets/tokens. */
import type { Face } from "../../src/world/faces";

export const INK = "#1b1a26";
export const PAPER = "#fffaf0";

interface Colours {
  suit: string;
  trim: string;
  skin: string;
  hair: string;
}

/** `behind` goes under the shoulders, and `front` over them. */
type Head = (colours: Colours) => { behind?: string; front: string };

export function shape(path: string, fill: string, line?: number): string {
  return `<path d="${path}" fill="${fill}"${line === undefined ? "" : ` stroke-width="${String(line)}"`}/>`;
}

function disc(x: number, y: number, radius: number, fill: string): string {
  return `<circle cx="${String(x)}" cy="${String(y)}" r="${String(radius)}" fill="${fill}"/>`;
}

function mirrored(left: string): string {
  return `${left}<g transform="matrix(-1 0 0 1 100 0)">${left}</g>`;
}

const SKULL = "M33 43C33 20 67 20 67 43V51C67 63 58 70 50 70S33 63 33 51Z";
const NECK = "M43 62V71L50 76 57 71V62Z";

const bare = (skin: string): string => shape(NECK, skin) + mirrored(disc(32.5, 50, 4, skin)) + shape(SKULL, skin);
const slits = (fill: string): string => mirrored(shape("M37 46l10 3q-2 4-6 3t-4-6Z", fill, 0));
const EYES = mirrored(`<ellipse cx="43" cy="50" rx="2.1" ry="2.7" fill="${INK}" stroke="none"/>`);

const SMILE = shape("M44 60Q50 65 56 60", "none", 2.4);
const SMIRK = shape("M44 62Q52 65 57 59", "none", 2.4);
const STERN = shape("M45 62h10", "none", 2.4);
const GRIN = shape("M42 58H58Q57 65 50 65T42 58Z", PAPER, 2.2);

export const HEAD_PARTS: Record<Face["head"], Head> = {
  mask: ({ suit, skin, hair }) => ({
    front: [
      bare(skin),
      shape("M32 46C25 17 71 13 68 46L63 36Q50 39 41 32Z", hair),
      shape("M31 43Q42 41 50 46 58 41 69 43L67 54Q58 59 50 53 42 59 33 54Z", suit, 2),
      slits(suit === PAPER ? INK : PAPER),
      SMILE,
    ].join(""),
  }),
  flame: ({ trim, skin }) => ({
    behind: shape("M31 50L21 36 30 35 26 22 39 25 43 13 52 22 63 14 64 26 76 24 71 35 79 38 69 50Z", trim),
    front: [
      bare(skin),
      shape("M32 42L36 27 50 22 64 27 68 42 58 33 50 38 42 33Z", trim, 0),
      shape("M33 42l9-9 8 5 8-5 9 9", "none"),
      shape("M33 43l14 3 3 2 3-2 14-3-2 11-8 2-7-4-7 4-8-2Z", INK, 1.6),
      slits(PAPER),
      SMIRK,
    ].join(""),
  }),
  hood: ({ suit, trim, skin }) => ({
    front: [
      shape("M27 66C20 38 36 20 50 14 64 20 80 38 73 66L50 76Z", suit),
      shape("M35 46Q38 34 50 29 62 34 65 46V54Q60 69 50 69T35 54Z", skin),
      shape("M35 46Q38 34 50 29 62 34 65 46V54H35Z", INK),
      slits(trim),
      STERN,
    ].join(""),
  }),
  helmet: ({ suit, trim, skin }) => ({
    front: [
      `<rect x="25" y="40" width="50" height="17" rx="4" fill="${trim}"/>`,
      shape("M31 44C31 15 69 15 69 44V58L59 71H41L31 58Z", suit),
      shape("M45 20H55L54 35H46Z", trim, 2),
      shape("M39 52H61V62L56 68H44L39 62Z", skin, 2.2),
      shape("M34 40H66V50L50 54 34 50Z", INK, 2.2),
      shape("M38 44H62V47H38Z", trim, 0),
      STERN,
    ].join(""),
  }),
  cowl: ({ suit, trim, skin }) => ({
    front: [
      shape(NECK, suit),
      mirrored(shape("M33 44L21 22 24 37 20 39 27 48 33 54Z", trim, 2.2)),
      shape(SKULL, suit),
      shape("M36 59L50 54 64 59Q59 70 50 70T36 59Z", skin, 2.2),
      shape("M50 29l5 7-5 7-5-7Z", trim, 1.6),
      slits(suit === PAPER ? INK : PAPER),
      STERN,
    ].join(""),
  }),
  ninja: ({ suit, trim, skin }) => ({
    behind: shape("M64 38L80 27 78 37 86 44 66 44Z", trim, 2.2),
    front: [
      shape(NECK, suit),
      shape(SKULL, suit),
      shape("M35 43Q50 47 65 43V54Q50 57 35 54Z", skin, 2.2),
      shape("M34 35Q50 38 66 35L67 42Q50 46 33 42Z", trim, 2.2),
      slits(INK),
    ].join(""),
  }),
  tiara: ({ trim, skin, hair }) => ({
    behind: shape("M24 76C14 8 86 8 76 76Z", hair),
    front: [
      shape(NECK, skin),
      shape(SKULL, skin),
      shape("M31 48C26 15 74 15 69 48Q63 36 50 29 37 36 31 48Z", hair),
      shape("M35 38L44 37 50 28 56 37 65 38 64 43H36Z", trim, 2),
      EYES,
      SMILE,
    ].join(""),
  }),
  goggles: ({ trim, skin, hair }) => ({
    behind: mirrored(disc(30, 42, 10, hair) + disc(35, 29, 10, hair)) + disc(50, 24, 10, hair),
    front: [
      bare(skin),
      shape("M31 46H69", "none", 5),
      mirrored(disc(41, 46, 7.5, "#aab4c4") + disc(41, 46, 4, trim)),
      GRIN,
    ].join(""),
  }),
  horns: ({ suit, trim, skin }) => ({
    front: [
      mirrored(shape("M35 40Q19 38 24 19 28 29 39 30Z", PAPER, 2.4)),
      bare(skin),
      shape("M31 44C31 17 69 17 69 44Z", suit),
      shape("M30 39H70V45H53L50 55 47 45H30Z", trim, 2),
      EYES,
      STERN,
    ].join(""),
  }),
  hat: ({ suit, trim, skin }) => ({
    front: [
      bare(skin),
      shape("M33 44H67L66 54Q58 57 50 53 42 57 34 54Z", INK, 1.6),
      slits(PAPER),
      shape("M34 38L37 20Q44 17 50 21 56 17 63 20L66 38Z", suit),
      shape("M35 31H65L66 38H34Z", trim, 2),
      shape("M21 40Q50 33 79 40 50 48 21 40Z", suit),
      SMIRK,
    ].join(""),
  }),
};
