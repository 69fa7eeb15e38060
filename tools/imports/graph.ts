import { readFileSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import { filesUnder } from "../paths";

/** Each file, and the project's own files that it imports. Paths are from the root, with forward slashes. */
export type ImportGraph = Map<string, string[]>;

const RESOLUTION: ts.CompilerOptions = {
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  allowJs: true,
  resolveJsonModule: true,
};

/** TypeScript's scanner reports re-exports, type-only imports and `import()` as well. */
function importsOf(file: string): string[] {
  return ts
    .preProcessFile(readFileSync(file, "utf8"))
    .importedFiles.filter(({ fileName }) => fileName.startsWith("."))
    .map(({ fileName }) => {
      const { resolvedModule } = ts.resolveModuleName(fileName, file, RESOLUTION, ts.sys);
      return resolvedModule?.resolvedFileName ?? path.resolve(path.dirname(file), fileName);
    });
}

export function readGraph(root: string, folders: string[]): ImportGraph {
  const files = folders
    .flatMap((folder) => filesUnder(path.join(root, folder)).map((file) => `${folder}/${file}`))
    .filter((file) => /\.m?[jt]s$/.test(file));
  const relative = (file: string): string => path.relative(root, file).replaceAll(path.sep, "/");
  return new Map(files.map((file) => [file, [...new Set(importsOf(path.join(root, file)).map(relative))]]));
}

/** At least one cycle from every tangle, each ending on the file that it starts from. */
export function findCycles(graph: ImportGraph): string[][] {
  const cycles: string[][] = [];
  const seen = new Set<string>();
  const visit = (file: string, trail: string[]): void => {
    if (trail.includes(file)) cycles.push([...trail.slice(trail.indexOf(file)), file]);
    if (seen.has(file)) return;
    seen.add(file);
    for (const next of graph.get(file) ?? []) visit(next, [...trail, file]);
  };
  for (const file of graph.keys()) visit(file, []);
  return cycles;
}
