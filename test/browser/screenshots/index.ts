/** Redraws the manual's pictures on the practice table: `npm run screenshots`, or with the names of some scenes. */
import { ToolError } from "../../../tools/errors";
import { main as makeZip } from "../../../tools/package";
import { openTable, type TestTable } from "../support";
import * as bank from "./bank";
import * as street from "./street";
import * as windows from "./windows";

const SCENES: Record<string, (table: TestTable) => Promise<void>> = { ...bank, ...street, ...windows };

export async function main(names: string[]) {
  const all = Object.keys(SCENES);
  if (names.some((name) => !all.includes(name))) throw new ToolError(`The scenes are: ${all.join(", ")}.`);
  await makeZip([]);
  const table = await openTable(14, { fullSize: true });
  try {
    for (const name of names.length > 0 ? names : all) {
      await SCENES[name](table);
      await table.reset();
    }
  } finally {
    await table.close();
  }
}
