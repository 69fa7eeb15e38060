import type { Browser, Page } from "playwright-core";

/**
 * Pages are used again, since a warm one loads the table in a third of the time. Each has a window of its own, because
 * Chromium slows a background tab to one frame a second.
 */
export class Tabs {
  private readonly all: Page[] = [];
  private readonly busy = new Set<Page>();

  /** `idleUrl` is a page of the table's origin that does not connect to it. */
  constructor(
    private readonly browser: Browser,
    private readonly scale: number,
    private readonly idleUrl: string,
    private readonly problems: string[],
  ) {}

  async take(): Promise<Page> {
    const page =
      this.all.find((candidate) => !this.busy.has(candidate) && !candidate.isClosed()) ?? (await this.open());
    this.busy.add(page);
    return page;
  }

  private async open(): Promise<Page> {
    const page = await this.browser.newPage({ deviceScaleFactor: this.scale });
    page.setDefaultTimeout(10_000);
    this.watch(page);
    this.busy.add(page);
    this.all.push(page);
    return page;
  }

  private watch(page: Page): void {
    let leaving = false;
    page.on("request", (request) => (leaving ||= request.isNavigationRequest()));
    page.on("framenavigated", () => (leaving = false));
    const report = (problem: string): void => {
      // Leaving a page cancels whatever it was downloading.
      if (!(leaving && problem.includes("Failed to fetch"))) this.problems.push(problem);
    };
    page.on("pageerror", (error) => report(error.stack ?? error.message));
    page.on("console", (message) => {
      if (message.type() === "error") report(`${message.text()} (${message.location().url})`);
    });
  }

  async release(page: Page): Promise<void> {
    if (!page.isClosed()) {
      await page.goto(this.idleUrl);
      await page.keyboard.up("Shift");
      await page.evaluate(() => [sessionStorage, localStorage].forEach((storage) => storage.clear()));
    }
    this.busy.delete(page);
  }

  async releaseAll(): Promise<void> {
    await Promise.all([...this.busy].map((page) => this.release(page)));
  }
}
