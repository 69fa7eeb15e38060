import { mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import path from "node:path";
import { ToolError, messageOf, refuseArguments } from "../errors";
import { DIST, fromRoot } from "../paths";
import { STEPS, type Step } from "./steps";

export async function runStep(step: Step, out: string): Promise<void> {
  try {
    await step.run(out);
  } catch (error) {
    throw new ToolError(`The ${step.name} could not be built. ${messageOf(error)}`, { cause: error });
  }
}

/** Builds aside and then swaps, so a failure leaves the last good dist/ whole. */
export async function buildSystem(): Promise<void> {
  await mkdir(fromRoot(".cache"), { recursive: true });
  const scratch = await mkdtemp(fromRoot(".cache", "build-"));
  try {
    const out = path.join(scratch, "dist");
    await mkdir(out);
    for (const step of STEPS) await runStep(step, out);
    await rm(DIST, { recursive: true, force: true, maxRetries: 3 });
    await rename(out, DIST);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

export async function main(args: string[]): Promise<void> {
  refuseArguments("npm run build", args);
  await buildSystem();
  console.log(`Built ${DIST}`);
}
