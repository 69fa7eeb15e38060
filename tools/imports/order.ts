/** The one order of the system's code. docs/architecture.md says what each folder holds. */

/** The only code that each folder may import. The first line that matches a file is its rule. */
export const MAY_IMPORT: [folder: string, allowed: string[]][] = [
  ["src/rules/", ["src/rules/"]],
  ["src/views/", ["src/views/", "src/rules/"]],
  ["src/import/", ["src/import/", "src/rules/"]],
  ["src/world/", ["src/world/", "src/views/", "src/import/", "src/rules/"]],
  ["src/referee/", ["src/referee/", "src/world/", "src/views/", "src/import/", "src/rules/"]],
  ["src/client/", ["src/client/", "src/referee/", "src/world/", "src/views/", "src/import/", "src/rules/"]],
  [
    "src/foundry/",
    ["src/foundry/", "src/client/", "src/referee/", "src/world/", "src/views/", "src/import/", "src/rules/"],
  ],
  ["src/main.ts", ["src/"]],
  // The table must know the system only as Foundry would: through the built files.
  ["tools/practice-table/", ["tools/"]],
  ["tools/", ["tools/", "src/"]],
];

/** The folders of a layer. Each imports only from itself and from those before it. */
export const FOLDER_ORDER: Partial<Record<string, string[]>> = {
  "src/rules": [
    "core",
    "dice",
    "scenery",
    "state",
    "powers",
    "damage",
    "character",
    "senses",
    "attack",
    "resolve",
    "clock",
    "odds",
    "danger-room",
    "record",
  ],
  "src/foundry": [
    "core",
    "data",
    "readers",
    "writes",
    "referee",
    "canvas",
    "apps",
    "controls",
    "documents",
    "import",
    "system-check",
    "welcome",
    "macros",
  ],
};
