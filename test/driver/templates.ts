import { readFileSync } from "node:fs";
import Handlebars from "handlebars";
import { parseHTML } from "linkedom";
import { templatePath } from "../../src/world/system";
import { filesUnder, fromRoot } from "../../tools/paths";
import { t } from "../views/translate";

const handlebars = Handlebars.create();

// Those of Foundry's helpers that the templates use.
handlebars.registerHelper({
  localize: (key, { hash }) => t(String(key).replace(/^S12\./, ""), hash),
  concat: (...values) => values.slice(0, -1).join(""),
  and: (...values) => values.slice(0, -1).every(Boolean),
  or: (...values) => values.slice(0, -1).some(Boolean),
  not: (value) => !value,
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  gt: (a, b) => a > b,
  checked: (value) => (value ? "checked" : ""),
  disabled: (value) => (value ? "disabled" : ""),
});

for (const file of filesUnder(fromRoot("templates"))) {
  const template = handlebars.compile(readFileSync(fromRoot("templates", file), "utf8"), { preventIndent: true });
  handlebars.registerPartial(templatePath(file.replace(/\.hbs$/, "")), template);
}

/** Draws the system's own templates, one after another. */
export function render(names: string[], context: object): Element {
  const html = names.map((name) => handlebars.partials[templatePath(name)]({ id: "window", ...context }));
  return parseHTML(`<main>${html.join("")}</main>`).document.querySelector("main")!;
}
