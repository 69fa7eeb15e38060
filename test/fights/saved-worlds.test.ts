/**
 * The worlds in `test/worlds`, against what the release that saved them showed and did. Those files are never edited, so a
 * reading that is knowingly corrected is changed in `test/worlds/corrections.ts`, with its reason.
 */
import { describe, expect, test } from "vitest";
import { type Game, threes } from "../driver";
import { merged } from "../driver/documents";
import { openSavedWorld, readSaved } from "../driver/saved-world";
import { CORRECTIONS } from "../worlds/corrections";
import { withMargins } from "../worlds/margins";
import { messageReading, tableReading } from "../worlds/readings";

const WORLDS = [
  // Two waiting cards, a partly applied area, a stray shot, a hold, a half move, and a Mook made a bystander.
  "format-1/waiting",
  // A volley, post-12 just behind, a PER roll that took half of the present Phase, and Roll with a Punch.
  "format-1/post-12",
  // A throw, a loss from a push, offered knockback, and an amended Move Through that rolled the risk of pushed Running.
  "format-1/move-through",
  // A grip, an Entangle and a fading Drain on unlinked tokens, a Flash, a Multiple Attack, an undone card and a hold.
  "format-1/grab",
];

/** The texts of the messages that are not attacks. */
const reports = (game: Game): string[] => game.gm.chat.flatMap((message) => messageReading(message).text ?? []);

/** A click is on a card, on a figure's row, or else on the tracker's own buttons. */
function screenFor({ gm }: Game, { card, row }: any) {
  if (card !== undefined) return gm.chat[card]!;
  return row ? gm.row(row) : gm.tracker;
}

describe.each(WORLDS)("the saved world %s", (name) => {
  const then = withMargins(readSaved(`${name}.readings`));
  CORRECTIONS[name]?.(then);
  const sheets = Object.keys(then.table.sheets);

  test("every card says what it said", async () => {
    const game = await openSavedWorld(name);
    expect(game.gm.chat.map(messageReading)).toEqual(then.chat);
  });

  test("the figures, the tracker and the sheets read as they did", async () => {
    expect(tableReading(await openSavedWorld(name), sheets)).toEqual(then.table);
  });

  test.each(Object.keys(then.plays))("%s does what it did", async (play) => {
    const game = await openSavedWorld(name);
    const expectedReports = reports(game);
    let expected = then.table;
    const clicks = then.plays[play];
    for (const [index, click] of clicks.entries()) {
      const when = `after click ${index + 1}, ${click.button}`;
      await screenFor(game, click).click(click.button, threes(100));
      expected = merged(expected, click.changed);
      for (const text of click.withdrawn ?? []) expectedReports.splice(expectedReports.lastIndexOf(text), 1);
      expectedReports.push(...(click.posted ?? []));

      // Sheets and the chat are slow to draw, so they are read when they should have changed, and at the end.
      const isLast = index === clicks.length - 1;
      const opened = isLast ? sheets : Object.keys(click.changed.sheets ?? {});
      const reading = tableReading(game, opened);
      expect({ ...reading, sheets: { ...expected.sheets, ...reading.sheets } }, when).toEqual(expected);
      if (isLast || click.posted || click.withdrawn) expect(reports(game), when).toEqual(expectedReports);
      if (click.state) expect(messageReading(screenFor(game, click)).state, when).toBe(click.state);
    }
  });
});
