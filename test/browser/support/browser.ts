import { type Browser, chromium } from "playwright-core";
import { chromiumPath } from "../../../tools/chromium";

let shared: Promise<Browser> | undefined;
let borrowers = 0;

/** One Chromium serves every table that is open in this process. */
export function borrowBrowser(): Promise<Browser> {
  borrowers++;
  return (shared ??= chromium.launch({ executablePath: chromiumPath(), args: ["--disable-gpu", "--disable-quic"] }));
}

export async function returnBrowser(): Promise<void> {
  if (--borrowers > 0) return;
  const closing = shared;
  shared = undefined;
  await (await closing)?.close();
}
