import { format, resolveConfig } from "prettier";
import { ToolError } from "../errors";
import { fromRoot } from "../paths";
import { type Table, tables } from "./tables";

export const POWERS_PAGE = "docs/power-tables.md";

function markdownOf([headings = [], ...rows]: Table): string {
  const line = (cells: string[]): string => `| ${cells.join(" | ")} |`;
  return [headings, headings.map(() => "---"), ...rows].map(line).join("\n");
}

/** The page with each table made afresh, between its comments `<!-- table: NAME -->` and `<!-- end -->`. */
export async function withTables(page: string): Promise<string> {
  const filled = Object.entries(tables()).reduce((text, [name, table]) => {
    const start = `<!-- table: ${name} -->`;
    const place = new RegExp(`${start}.*?<!-- end -->`, "s");
    if (!place.test(text)) throw new ToolError(`${POWERS_PAGE} has no place for the table "${name}".`);
    return text.replace(place, () => `${start}\n\n${markdownOf(table)}\n\n<!-- end -->`);
  }, page);
  return format(filled, { ...(await resolveConfig(fromRoot(POWERS_PAGE))), parser: "markdown" });
}
