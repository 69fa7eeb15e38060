import { existsSync } from "node:fs";
import manifest from "../../system.json";
import { fromRoot } from "../paths";

/** The run-time path of one of our pictures. */
export function imagePath(folder: "icons" | "tokens", name: string): string {
  const file = `assets/${folder}/${name}.svg`;
  if (!existsSync(fromRoot(file))) throw new Error(`there is no picture ${file}`);
  return `systems/${manifest.id}/${file}`;
}
