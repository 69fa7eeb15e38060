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
  "--num-raster-threads=1",
  "--disable-features=RenderDocument,BackForwardCache",
  // A page lives for seconds, too few to repay the work of V8's last optimizing compiler.
  "--js-flags=--max-opt=2",
];

/** `scale` is the screen's pixels for each of the page's. */
export function launchBrowser(scale: number): Promise<Browser> {
  return chromium.launch({ executablePath: chromiumPath(), args: [...ARGS, `--force-device-scale-factor=${scale}`] });
}
