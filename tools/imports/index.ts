import { ToolError, refuseArguments } from "../errors";
import { ROOT } from "../paths";
import { findCycles, readGraph, type ImportGraph } from "./graph";

/** The only code that each folder may import. The first line that matches a file is its rule. */
const MAY_IMPORT: [folder: string, allowed: string[]][] = [
  ["src/rules/", ["src/rules/"]],
  ["src/views/", ["src/views/", "src/rules/"]],
  ["src/import/", ["src/import/", "src/rules/"]],
  ["src/foundry/", ["src/foundry/", "src/views/", "src/import/", "src/rules/"]],
  ["src/", ["src/"]],
  // The table must know the system only as Foundry would: through the built files.
  ["tools/practice-table/", ["tools/"]],
  ["tools/", ["tools/", "src/"]],
];

const CODE = /^(src|tools|test)\//;

function wrongWay(file: string, imports: string[]): string[] {
  const rule = MAY_IMPORT.find(([folder]) => file.startsWith(folder));
  if (!rule) return [];
  const [folder, allowed] = rule;
  return imports
    .filter((target) => CODE.test(target) && !allowed.some((prefix) => target.startsWith(prefix)))
    .map((target) => `${file} imports ${target}, but ${folder} may import only ${allowed.join(", ")}`);
}

export function importProblems(graph: ImportGraph): string[] {
  return [
    ...[...graph].flatMap(([file, imports]) => wrongWay(file, imports)),
    ...findCycles(graph).map((cycle) => `Import cycle: ${cycle.join(" -> ")}`),
  ];
}

export function main(args: string[]): void {
  refuseArguments("npm run imports", args);
  const graph = readGraph(ROOT, ["src", "tools", "test"]);
  const problems = importProblems(graph);
  if (problems.length > 0) throw new ToolError(problems.join("\n"));
  console.log(`Imports run one way, with no cycles, in ${graph.size} files.`);
}
