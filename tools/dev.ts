import { statSync, watch } from "node:fs";
import { mkdir } from "node:fs/promises";
import { runStep } from "./build";
import { STEPS, type Step } from "./build/steps";
import { messageOf, refuseArguments } from "./errors";
import { DIST, ROOT, fromRoot } from "./paths";

/** An editor's save is often several events. */
const SETTLE_MS = 100;

async function rebuild(step: Step): Promise<void> {
  try {
    await mkdir(DIST, { recursive: true });
    await runStep(step, DIST);
    console.log(`Built the ${step.name}.`);
  } catch (error) {
    console.error(messageOf(error));
  }
}

function onChange(source: string, listener: () => void): void {
  if (statSync(fromRoot(source)).isDirectory()) {
    watch(fromRoot(source), { recursive: true }, listener).on("error", (error) => {
      console.error(`While watching ${source}: ${error.message}`);
    });
    return;
  }
  // Editors save by replacing the file, which would end a watch on the file itself.
  watch(ROOT, (_event, name) => {
    if (name === source) listener();
  });
}

/** Rebuilds in place and only what changed, since a running Foundry keeps the packs open. */
export async function main(args: string[]): Promise<void> {
  refuseArguments("npm run dev", args);
  let queue = Promise.resolve();
  for (const step of STEPS) {
    const enqueue = (): void => {
      queue = queue.then(() => rebuild(step));
    };
    let timer: NodeJS.Timeout | undefined;
    for (const source of step.sources) {
      onChange(source, () => {
        clearTimeout(timer);
        timer = setTimeout(enqueue, SETTLE_MS);
      });
    }
    enqueue();
  }
  await queue;
  console.log("Watching for changes. Press Ctrl+C to stop.");
  await new Promise<never>(() => undefined);
}
