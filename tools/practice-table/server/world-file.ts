/** The JSON file that `--world` names. */
import * as fs from "node:fs";
import path from "node:path";
import { messageOf, ToolError } from "../../errors";
import type { Data } from "../shared/data";
import { assertWorld, upgradeWorld } from "./world-shape";

/** One attack is a burst of writes, which are saved together. */
const SAVE_DELAY_MS = 100;

/** Runs one step of reading the file, and turns its failure into the reason for refusing the file. */
function orRefuse<Result>(file: string, reason: string, step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    throw new ToolError(`${file} ${reason}: ${messageOf(error)}. It was left as it is.`, { cause: error });
  }
}

function readWorld(file: string): Data {
  const bytes = orRefuse(file, "cannot be read", () => {
    if (!fs.statSync(file).isFile()) throw new Error("it is a folder, or something else that is not a file");
    return fs.readFileSync(file);
  });
  const json = orRefuse(file, "is not UTF-8 text", () => new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  const world = orRefuse(file, "is not JSON", (): unknown => JSON.parse(json));
  return orRefuse(file, "is not a world of the practice table", () => {
    assertWorld(world);
    return upgradeWorld(world);
  });
}

/** Written aside and renamed into place, so that a crash leaves the old file or the new one, and never half of one. */
function writeAtomically(file: string, text: string): void {
  const partial = `${file}.${String(process.pid)}.tmp`;
  try {
    fs.writeFileSync(partial, text, { flush: true, mode: fs.statSync(file, { throwIfNoEntry: false })?.mode });
    fs.renameSync(partial, file);
  } finally {
    fs.rmSync(partial, { force: true });
  }
}

const modifiedAt = (file: string): number | undefined => fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs;

export class WorldFile {
  /** With links followed, so that saving does not replace one. */
  readonly path: string;
  /** What the file held when it was opened, or null if there was no such file. */
  readonly world: Data | null;
  #modifiedAt: number | undefined;
  #unsaved: Data | null = null;
  #timer: NodeJS.Timeout | undefined;

  /** Writes nothing. It throws a `ToolError` for a file that it could not both read and save. */
  constructor(name: string) {
    const file = path.resolve(name);
    const exists = orRefuse(file, "cannot be read", () => fs.lstatSync(file, { throwIfNoEntry: false }) !== undefined);
    this.world = exists ? readWorld(file) : null;
    this.path = exists ? fs.realpathSync(file) : file;
    this.#modifiedAt = modifiedAt(this.path);
    orRefuse(file, "cannot be saved", () => {
      fs.accessSync(path.dirname(this.path), fs.constants.W_OK);
      if (exists) fs.accessSync(this.path, fs.constants.W_OK);
    });
  }

  /** Saves it in a moment. If that fails, the next change tries again, and so does `flush`. */
  save(world: Data): void {
    this.#unsaved = world;
    this.#timer ??= setTimeout(() => {
      try {
        this.flush();
      } catch (error) {
        console.error(messageOf(error));
      }
    }, SAVE_DELAY_MS);
  }

  flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.#unsaved) return;
    try {
      const changedElsewhere = ![undefined, this.#modifiedAt].includes(modifiedAt(this.path));
      if (changedElsewhere) this.#copyAside("Something else has changed the file");
      writeAtomically(this.path, `${JSON.stringify(this.#unsaved, null, 2)}\n`);
    } catch (error) {
      throw new ToolError(`The world could not be saved in ${this.path}: ${messageOf(error)}`, { cause: error });
    }
    this.#modifiedAt = modifiedAt(this.path);
    this.#unsaved = null;
  }

  /** Keeps the world as it now stands in a file of its own. */
  backUp(): void {
    this.flush();
    this.#copyAside("The table is being reset");
  }

  #copyAside(reason: string): void {
    const { dir, name, ext } = path.parse(this.path);
    const copy = path.join(dir, `${name}.${new Date().toISOString().replaceAll(/[:.]/g, "-")}${ext}`);
    fs.copyFileSync(this.path, copy, fs.constants.COPYFILE_EXCL);
    console.log(`${reason}. What it held is kept in ${copy}`);
  }
}
