import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";

const unusedVariables = ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }];

const typeChecked = (files, project) => ({
  files,
  extends: [tseslint.configs.strictTypeChecked],
  languageOptions: { parserOptions: { project, tsconfigRootDir: import.meta.dirname } },
  rules: {
    // Foundry's types are configured by merging into their namespaces.
    "@typescript-eslint/no-namespace": ["error", { allowDeclarations: true }],
    "@typescript-eslint/no-unused-vars": unusedVariables,
    // Numbers in text are most of what a dice game says. Nothing else may be turned into text unasked.
    "@typescript-eslint/restrict-template-expressions": [
      "error",
      { allowNumber: true, allowAny: false, allowBoolean: false, allowNullish: false, allowRegExp: false },
    ],
  },
});

export default defineConfig(
  globalIgnores(["dist", "release", ".cache"]),
  js.configs.recommended,
  {
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "ObjectExpression > SpreadElement > ObjectExpression",
          message: "Write these properties in the outer object.",
        },
        {
          selector: "SpreadElement > ArrayExpression, SpreadElement > TSAsExpression > ArrayExpression",
          message: "Write these elements in the outer list.",
        },
        {
          selector: "VariableDeclarator[id.type='ArrayPattern'] > ArrayExpression:not(:has(> SpreadElement))",
          message: "Declare each variable by itself.",
        },
      ],
    },
  },
  { files: ["**/*.{js,mjs}"], languageOptions: { globals: globals.node } },
  // The fixtures of browser tests run in the page.
  { files: ["test/**/*.{js,mjs}"], languageOptions: { globals: globals.browser } },
  typeChecked(["src/**/*.ts"], ["tsconfig.json"]),
  {
    files: ["src/foundry/**/*.ts"],
    rules: {
      // Foundry calls a sheet's static handlers with `this` set to the sheet.
      "@typescript-eslint/unbound-method": ["error", { ignoreStatic: true }],
      // The types describe a stored document as a mapped type, which this rule takes for a look-alike.
      "@typescript-eslint/no-unsafe-class-instance-assignment": "off",
    },
  },
  typeChecked(["tools/**/*.ts"], ["tools/**/tsconfig*.json"]),
  {
    files: ["test/**/*.ts"],
    extends: [tseslint.configs.recommended],
    rules: { "@typescript-eslint/no-explicit-any": "off", "@typescript-eslint/no-unused-vars": unusedVariables },
  },
);
