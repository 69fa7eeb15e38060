import { type Browser, chromium } from "playwright-core";
import { chromiumPath } from "../../../tools/chromium";

/** Emulating a GPU, and a process for every site, cost much of the tests' time on a machine with two cores. */
const ARGS = [
  "--disable-gpu",
  "--disable-software-rasterizer",
  "--disable-gpu-compositing",
  "--in-process-gpu",
  "--disable-site-isolation-trials",
  "--disable-quic",
  "--font-render-hinting=none",
  // A page lives for seconds, too few to repay the work of V8's last optimizing compiler.
  "--js-flags=--max-opt=2",
];

let shared: Promise<Browser> | undefined;
let borrowers = 0;

/** One Chromium serves every table that is open in this process. */
export function borrowBrowser(): Promise<Browser> {
  borrowers++;
  return (shared ??= chromium.launch({ executablePath: chromiumPath(), args: ARGS }));
}

export async function returnBrowser(): Promise<void> {
  if (--borrowers > 0) return;
  const closing = shared;
  shared = undefined;
  await (await closing)?.close();
}
