import { notifyingErrors } from "../core/notifications";

/** Does a button's work and reports its failure. Further clicks do nothing until it is over. */
export async function whileBusy(button: HTMLElement, work: () => Promise<unknown>): Promise<void> {
  if (button.ariaBusy === "true") return;
  button.ariaBusy = "true";
  await notifyingErrors(work);
  button.ariaBusy = null;
}
