import path from "node:path";
import axe from "axe-core";
import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { useTable } from "./support";
import { tour } from "./look/tour";

const THEMES = ["light", "dark"] as const;
const table = useTable(14, { fullSize: true });

async function violations(screen: Locator): Promise<string[]> {
  if (!(await screen.page().evaluate("!!globalThis.axe"))) await screen.page().evaluate(axe.source);
  return screen.evaluate(async (element) => {
    // The window's frame and the message's header are Foundry's.
    const ours = element.querySelector(".window-content, .s12-card") ?? element;
    const found = await (globalThis as any).axe.run(ours, { resultTypes: ["violations"] });
    return found.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  });
}

/** Whatever reaches past the screen's side, unless something around it shortens it with an ellipsis. */
function overflows(screen: Locator): Promise<string[]> {
  return screen.evaluate((element) => {
    const { right } = element.getBoundingClientRect();
    const shortened = (part: Element | null): boolean =>
      !!part &&
      part !== element &&
      (getComputedStyle(part).textOverflow === "ellipsis" || shortened(part.parentElement));
    const reach = (part: Element) =>
      part.getBoundingClientRect().left + Math.max(part.getBoundingClientRect().width, part.scrollWidth);
    return [...element.querySelectorAll(":not(input, select, option, textarea)")]
      .filter((part) => part.checkVisibility() && !shortened(part) && reach(part) > right + 1)
      .map((part) => `overflow: ${part.outerHTML.slice(0, 120)}`);
  });
}

/** Whatever answers a click and that the Tab key would pass by. Tabs of a sheet take the arrow keys instead. */
function unreachable(screen: Locator): Promise<string[]> {
  return screen.evaluate((element) =>
    [...element.querySelectorAll<HTMLElement>("[data-action], [data-intent], [draggable=true]")]
      .filter((part) => part.checkVisibility() && part.role !== "tab" && !part.closest(".window-header"))
      .filter((part) => part.tabIndex < 0 && !part.querySelector("button"))
      .map((part) => `no keyboard: ${part.outerHTML.slice(0, 120)}`),
  );
}

test.each(process.env.CI ? THEMES : THEMES.slice(1))(
  "every %s screen passes axe, answers the keyboard, and keeps long names and twelve targets inside its width",
  async (theme) => {
    const found: string[] = [];
    await tour(table, theme, async (name, screen) => {
      await screen.waitFor();
      const folder = process.env.TOUR_PICTURES;
      if (folder) await screen.screenshot({ path: path.join(folder, `${theme}-${name}.png`) });
      const faults = [...(await violations(screen)), ...(await overflows(screen)), ...(await unreachable(screen))];
      found.push(...faults.map((fault) => `${name}, ${fault}`));
    });
    expect(found).toEqual([]);
  },
  180_000,
);
