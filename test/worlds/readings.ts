/** What the GM's screens say in the driver, in the form of the readings that are kept beside each saved world. */
import { parseHTML } from "linkedom";
import type { Game, Screen } from "../driver";

const elementOf = (screen: Screen): Element => parseHTML(`<main>${screen.html}</main>`).document.querySelector("main")!;

const texts = (within: Element, selector: string): string[] =>
  [...within.querySelectorAll(selector)].map((part) => part.textContent.replace(/\s+/g, " ").trim());

const byName = (names: string[], read: (name: string) => string) =>
  Object.fromEntries(names.map((name) => [name, read(name)]));

/** An attack's card in its parts, or the text of any other message. */
export function messageReading(message: Screen): any {
  const card = elementOf(message).querySelector(".s12-card[data-state]");
  if (!card) return { text: message.text };
  return {
    attacker: card.querySelector(".s12-portrait")?.getAttribute("src")!.split("/").pop() ?? "",
    title: texts(card, ".s12-banner h4, .s12-banner .s12-dice").join(" "),
    state: card.getAttribute("data-state"),
    tags: texts(card, ".s12-tags li"),
    lines: texts(card, ".s12-lines > p, .s12-then, .s12-fold > summary"),
    rows: [...card.querySelectorAll(".s12-row")].map((row) =>
      texts(row, "summary .s12-grow, .s12-verdict, .s12-damage, .s12-condition, .s12-note").join(" | "),
    ),
    risk: texts(card, ".s12-risk"),
    costs: texts(card, ".s12-costs > summary"),
    buttons: texts(card, "button"),
  };
}

function figureReading(game: Game, name: string): string {
  const { stun, body, end, statuses } = game.vitals(name);
  const token = game.token(name);
  const cell = game.scene.cellAt(token.centreAt(token.corner));
  return [`${stun} STUN ${body} BODY ${end} END at ${cell}`, ...statuses].join(", ");
}

function rowReading(row: Element): string {
  return [
    ...(row.closest(".s12-bystanders") ? ["Bystander"] : []),
    ...[...row.querySelectorAll(".s12-halves")].map((halves) => halves.getAttribute("aria-label")),
    ...texts(row, ".s12-numbers, .s12-condition, .s12-tag, .s12-lasting-effect > .s12-grow"),
  ].join(" | ");
}

/** The losses from pushes, and the charges that are left. */
function sheetReading(sheet: Element): string {
  const items = [...sheet.querySelectorAll(".s12-item")].flatMap((item) => {
    const said = texts(item, ".s12-trouble, .s12-cost").filter((text) => /Lost|\d\/\d/.test(text));
    return said.length > 0 ? [`${texts(item, ".s12-name")[0]}: ${said.join(", ")}`] : [];
  });
  return [...texts(sheet, ".s12-vitals .s12-notice > .s12-grow"), ...items].join(" | ");
}

/** The tracker, every figure, and the sheets of these figures. */
export function tableReading(game: Game, sheets: string[]) {
  const tracker = elementOf(game.gm.tracker);
  const rows = [...tracker.querySelectorAll(".s12-figure")];
  const names = game.scene.tokens.map(({ name }) => name);
  return {
    stop: texts(tracker, "[aria-current], .s12-up").join(" "),
    title: texts(tracker, "h2").join(),
    time: game.gm.client.world.now,
    figures: byName(names, (name) => figureReading(game, name)),
    rows: Object.fromEntries(rows.map((row) => [row.getAttribute("aria-label"), rowReading(row)])),
    sheets: byName(sheets, (name) => sheetReading(elementOf(game.gm.sheet(name)))),
  };
}
