import { ToolError, refuseArguments } from "../errors";
import { ROOT } from "../paths";
import { findCycles, readGraph, type ImportGraph } from "./graph";
import { FOLDER_ORDER, MAY_IMPORT } from "./order";

const CODE = /^(src|tools|test)\//;

/** A file's layer, such as "src/rules", and its folder there. The folder is blank for a file at the top of a layer. */
function placeOf(file: string): { layer: string; folder: string } {
  const steps = file.split("/").slice(0, -1);
  return { layer: steps.slice(0, 2).join("/"), folder: steps[2] ?? "" };
}

/** Declarations for Foundry's types stand at the top of their layer. They name all of it, and are never imported. */
function isLayerDeclaration(file: string): boolean {
  return file.endsWith(".d.ts") && placeOf(file).folder === "";
}

function layerProblems(file: string, imports: string[]): string[] {
  const rule = MAY_IMPORT.find(([folder]) => file.startsWith(folder));
  if (!rule) return file.startsWith("src/") ? [`${file} is in no layer that tools/imports/order.ts lists`] : [];
  const [folder, allowed] = rule;
  return imports
    .filter((target) => CODE.test(target) && !allowed.some((prefix) => target.startsWith(prefix)))
    .map((target) => `${file} imports ${target}, but ${folder} may import only ${allowed.join(", ")}`);
}

function folderProblems(file: string, imports: string[]): string[] {
  const { layer, folder } = placeOf(file);
  const order = FOLDER_ORDER[layer];
  if (!order || isLayerDeclaration(file)) return [];
  if (!order.includes(folder)) return [`${file} is in no folder of ${layer} that tools/imports/order.ts lists`];
  const later = order.slice(order.indexOf(folder) + 1);
  return imports
    .filter((target) => later.some((other) => target.startsWith(`${layer}/${other}/`)))
    .map((target) => `${file} imports ${target}, but ${folder} comes before ${placeOf(target).folder} in ${layer}`);
}

/** Which folders import which, within each layer that has no fixed order. The files at a layer's top count as one. */
function folderGraph(graph: ImportGraph): ImportGraph {
  const nameOf = (file: string): string => `${placeOf(file).layer}/${placeOf(file).folder}`;
  const folders: ImportGraph = new Map();
  for (const [file, imports] of graph) {
    const { layer, folder } = placeOf(file);
    if (!layer.startsWith("src/") || FOLDER_ORDER[layer]) continue;
    const others = imports.filter((target) => placeOf(target).layer === layer && placeOf(target).folder !== folder);
    folders.set(nameOf(file), [...new Set([...(folders.get(nameOf(file)) ?? []), ...others.map(nameOf)])]);
  }
  return folders;
}

export function importProblems(graph: ImportGraph): string[] {
  return [
    ...[...graph].flatMap(([file, imports]) => [...layerProblems(file, imports), ...folderProblems(file, imports)]),
    ...findCycles(graph).map((cycle) => `Import cycle: ${cycle.join(" -> ")}`),
    ...findCycles(folderGraph(graph)).map((cycle) => `Cycle between folders: ${cycle.join(" -> ")}`),
  ];
}

export function main(args: string[]): void {
  refuseArguments("npm run imports", args);
  const graph = readGraph(ROOT, ["src", "tools", "test"]);
  const problems = importProblems(graph);
  if (problems.length > 0) throw new ToolError(problems.join("\n"));
  console.log(`Imports run one way, with no cycles, in ${graph.size} files.`);
}
