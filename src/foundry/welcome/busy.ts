import { reporting } from "../core/notices";

/** Does a button's work and reports its failure. Further clicks do nothing until it is over. */
export async function whileBusy(button: HTMLElement, work: () => Promise<unknown>): Promise<void> {
  if (button.ariaBusy === "true") return;
  button.ariaBusy = "true";
  await reporting(work);
  button.ariaBusy = null;
}
