/** The system's script: an entry, the chunk that it imports, and a chunk for each `import()`. */
import { readdir, rm } from "node:fs/promises";
import path from "node:path";
import { build, type Rolldown } from "vite";
import { ROOT, fromRoot } from "../paths";

export const ENTRY = "segment-twelve.js";
const CHUNKS = "scripts";

/** Foundry names hooks and stored sheet choices after classes. The source map has the names of functions. */
const KEPT_NAMES = { class: true, function: false };

/**
 * All that start-up needs, apart from the entry's own few lines. A host may serve the entry at another address than
 * its neighbours, and a chunk that imported it would then run it a second time.
 */
const SHARED: Rolldown.CodeSplittingGroup = {
  name: "shared",
  tags: ["$initial"],
  test: (id) => path.resolve(id) !== fromRoot("src/main.ts"),
};

/** `npm run dev` builds in place, and each build names its chunks anew. */
async function removeOldChunks(out: string, written: string[]): Promise<void> {
  for (const name of await readdir(path.join(out, CHUNKS))) {
    if (!written.includes(`${CHUNKS}/${name}`)) await rm(path.join(out, CHUNKS, name));
  }
}

export async function bundleScript(out: string): Promise<void> {
  const results = (await build({
    root: ROOT,
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    build: {
      outDir: out,
      emptyOutDir: false,
      target: "es2023",
      sourcemap: true,
      lib: { entry: fromRoot("src/main.ts"), formats: ["es"], fileName: () => ENTRY },
      rolldownOptions: {
        output: {
          keepNames: true,
          minify: { compress: { keepNames: KEPT_NAMES }, mangle: { keepNames: KEPT_NAMES }, codegen: true },
          comments: { annotation: false },
          codeSplitting: { groups: [SHARED] },
          // The hash keeps a tab that outlives an update from mixing two versions. Some hosts mind letter case.
          chunkFileNames: `${CHUNKS}/[name]-[hash].js`,
          hashCharacters: "hex",
          sourcemapPathTransform: (source, map) =>
            path.relative(ROOT, path.resolve(path.dirname(map), source)).replaceAll(path.sep, "/"),
        },
      },
    },
  })) as Rolldown.RolldownOutput[];
  const written = results.flatMap(({ output }) => output.map(({ fileName }) => fileName));
  await removeOldChunks(out, written);
}
