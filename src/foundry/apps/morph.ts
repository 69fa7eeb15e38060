import morphdom from "morphdom";
import { isBeingTyped } from "./form";

type Parts = Record<string, HTMLElement>;

/** What its controls hold, which the user may have made other than their markup says. */
function entriesIn(element: HTMLElement): string {
  const all = [element, ...element.querySelectorAll("input, select, textarea")] as Partial<HTMLInputElement>[];
  return JSON.stringify(all.map(({ value, checked }) => [value, checked]));
}

function isUnchanged(old: HTMLElement, fresh: HTMLElement): boolean {
  return old.tagName !== "OPTION" && old.isEqualNode(fresh) && entriesIn(old) === entriesIn(fresh);
}

function needsRedrawing(old: HTMLElement, fresh: HTMLElement): boolean {
  // Other code draws these, since they hold text that is not yet saved.
  if (old.hasAttribute("data-own-content")) return false;
  // A fold keeps the user's choice until the template changes its own mind about it.
  if (old.tagName === "DETAILS" && old.dataset.wanted === fresh.dataset.wanted) {
    fresh.toggleAttribute("open", old.hasAttribute("open"));
  }
  return !isUnchanged(old, fresh) && !isBeingTyped(old);
}

/**
 * Foundry redraws a part by replacing it, which would take a field away in the middle of a word and a button between
 * press and release. This changes only what differs, and returns the parts that are left to Foundry.
 */
export function morphParts(parts: Parts, content: HTMLElement, except: readonly string[] = []): Parts {
  const rest: Parts = {};
  for (const [id, fresh] of Object.entries(parts)) {
    const old = except.includes(id) ? null : content.querySelector(`[data-application-part="${id}"]`);
    if (old) morphdom(old, fresh, { onBeforeElUpdated: needsRedrawing });
    else rest[id] = fresh;
  }
  return rest;
}

/** Gives an element the children of a fresh one, changing only what differs. */
export function morphContent(content: Element, fresh: HTMLElement): void {
  morphdom(content, fresh, { childrenOnly: true });
}
