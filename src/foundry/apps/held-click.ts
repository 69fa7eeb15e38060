/**
 * Keeps the chat still between the press and the release of a click. Foundry replaces a message whenever it is updated,
 * and a browser makes no click of a press and a release on different elements.
 */

/** A button that is held for longer than this is not being clicked. */
const LONGEST_CLICK_MS = 2000;

let click: Promise<unknown> = Promise.resolve();

export function watchForClicks(content: HTMLElement): void {
  content.addEventListener("pointerdown", ({ target }) => {
    if (!(target as Element).closest("button, summary")) return;
    click = new Promise((resolve) => {
      // The click comes after the release, in the same task.
      content.ownerDocument.addEventListener("pointerup", () => setTimeout(resolve), { once: true, capture: true });
      setTimeout(resolve, LONGEST_CLICK_MS);
    });
  });
}

/** Resolves once no click on a message is under way. */
export async function clickFinished(): Promise<void> {
  await click;
}
