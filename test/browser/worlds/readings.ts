/** What a GM's screen says of a world, in a form that can be kept beside it and compared in a later release. */
import type { Page } from "playwright-core";

export function cardReadings(page: Page) {
  return page.locator("li.chat-message").evaluateAll((messages) => {
    const texts = (within: Element, selector: string) =>
      [...within.querySelectorAll(selector)].map((part) => part.textContent.replace(/\s+/g, " ").trim());
    return messages.map((message) => {
      const card = message.querySelector(".s12-card[data-state]");
      if (!card) return { text: texts(message, ".message-content").join() };
      return {
        title: texts(card, ".s12-banner h4, .s12-banner .s12-dice").join(" "),
        state: card.getAttribute("data-state"),
        tags: texts(card, ".s12-tags li"),
        rows: [...card.querySelectorAll(".s12-row")].map((row) =>
          texts(row, "summary .s12-grow, .s12-verdict, .s12-damage, .s12-condition").join(" | "),
        ),
        notes: texts(card, ".s12-note"),
        risk: texts(card, ".s12-risk"),
        costs: texts(card, ".s12-costs > summary"),
      };
    });
  });
}

export function trackerReading(page: Page) {
  return page.locator(".s12-chart").evaluate((chart) => {
    const texts = (selector: string) =>
      [...chart.querySelectorAll(selector)].map((part) => part.textContent.replace(/\s+/g, " ").trim());
    // The release whose readings are saved showed no DEX.
    const figures = texts(".s12-figure .s12-line").map((row) => row.replace(/ DEX \d+$/, ""));
    return { stop: texts("[aria-current], .s12-up"), figures };
  });
}

/** Everything that a fight changes about each figure on the viewed scene. */
export function figureReadings(page: Page): Promise<Record<string, string>> {
  return page.evaluate(() =>
    Object.fromEntries(
      (globalThis as any).canvas.scene.tokens.map(({ name, actor: { system, statuses, items } }) => [
        name,
        [
          `${system.stun.value} STUN ${system.body.value} BODY ${system.end.value} END`,
          ...[...statuses].sort(),
          ...system.losses.map(({ name, grade, regained }) => `lost ${name} (${grade}, ${regained} back)`),
          ...system.spent.map(({ item, count }) => `${items.get(item).name} spent ${count}`).sort(),
        ].join(", "),
      ]),
    ),
  );
}
