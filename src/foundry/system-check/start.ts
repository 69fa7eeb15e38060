import { loaded } from "../core/lazy";

/** Loads the check on first use. Gives its report's text. */
export async function runSystemCheck(): Promise<string> {
  const { systemCheck } = await loaded(import("./run"));
  return systemCheck();
}
