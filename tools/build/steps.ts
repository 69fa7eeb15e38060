import { cp, mkdir, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { compile } from "sass";
import { writeFaces } from "../faces/draw";
import { compilePacks } from "../packs/compile";
import { fromRoot } from "../paths";
import { bundleScript } from "./script";

export interface Step {
  name: string;
  /** The top-level files and folders that it reads. */
  sources: string[];
  run(out: string): Promise<void>;
}

const COPIED = ["system.json", "LICENSE", "templates", "lang", "assets"];

/** Destination to source. Fonts are copied because vite's library mode would inline them. */
const FROM_PACKAGES = {
  "fonts/bangers-latin-400-normal.woff2": "@fontsource/bangers/files/bangers-latin-400-normal.woff2",
  "fonts/barlow-latin-400-normal.woff2": "@fontsource/barlow/files/barlow-latin-400-normal.woff2",
  "fonts/barlow-latin-600-normal.woff2": "@fontsource/barlow/files/barlow-latin-600-normal.woff2",
  "fonts/barlow-latin-700-normal.woff2": "@fontsource/barlow/files/barlow-latin-700-normal.woff2",
  "fonts/LICENSE-bangers.txt": "@fontsource/bangers/LICENSE",
  "fonts/LICENSE-barlow.txt": "@fontsource/barlow/LICENSE",
  "LICENSE-valibot.txt": "valibot/LICENSE.md",
  "LICENSE-entities.txt": "entities/LICENSE",
  "LICENSE-morphdom.txt": "morphdom/LICENSE",
  "LICENSE-parse-xml.txt": "@rgrove/parse-xml/LICENSE",
  "LICENSE-encoding-sniffer.txt": "encoding-sniffer/LICENSE",
  "LICENSE-bytes.txt": "@exodus/bytes/LICENSE",
  "LICENSE-chardet.txt": "chardet/LICENSE",
};

async function compileStyles(out: string): Promise<void> {
  // Without `charset`, Sass adds no byte order mark, which would spoil the first rule inside a cascade layer.
  const { css } = compile(fromRoot("styles/main.scss"), { style: "compressed", charset: false });
  await writeFile(path.join(out, "segment-twelve.css"), css);
}

async function copyFiles(out: string): Promise<void> {
  for (const name of COPIED) {
    await rm(path.join(out, name), { recursive: true, force: true });
    await cp(fromRoot(name), path.join(out, name), { recursive: true });
  }
  await writeFaces(out);
  await mkdir(path.join(out, "fonts"), { recursive: true });
  for (const [to, from] of Object.entries(FROM_PACKAGES)) await cp(fromRoot("node_modules", from), path.join(out, to));
}

export const STEPS: Step[] = [
  { name: "files", sources: COPIED, run: copyFiles },
  { name: "script", sources: ["src", "assets"], run: bundleScript },
  { name: "styles", sources: ["styles"], run: compileStyles },
  { name: "packs", sources: ["packs", "docs"], run: compilePacks },
];
