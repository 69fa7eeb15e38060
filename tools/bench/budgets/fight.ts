/** A long fight: the Blaster hits the same foe in each of its Phases, and both are made whole in between. */
import { children } from "../../practice-table/shared/world";
import type { Row } from "../measure";
import * as inTab from "./page";
import { row, timeRow } from "./rows";
import { PLAIN_HIT, queueDice, type GmTab, loadSampleWorld, timing } from "./gm-tab";

/** The very first attacks are slow while Chromium compiles, which would flatter the last. */
const WARM = 10;
const HALFWAY = 100;
const LAST = 200;

/** `timing` adds a third to its runs. */
const TIMED = 15;
const TIMED_AND_PROFILED = 20;

/** Figures within a tenth of each other count as the same. */
const NOISE = 1.1;

export async function longFight(gmTab: GmTab): Promise<Row[]> {
  const { page, table } = gmTab;
  let attacks = 0;
  const prepare = async (): Promise<void> => {
    attacks++;
    await page.evaluate(inTab.advanceTo, "Blaster");
    await page.evaluate(inTab.change, {
      Blaster: { "system.end.value": 40 },
      "Bank Clerk": { "system.stun.value": 40 },
    });
    await page.evaluate(inTab.trimChatLog);
    await page.evaluate(inTab.aimBlast, ["Bank Clerk"]);
    await queueDice(page, PLAIN_HIT);
  };
  const attack = (): Promise<number> => page.evaluate(inTab.rollAndApply);
  const storedAfter = async (count: number) => {
    while (attacks < count) await prepare().then(attack);
    const world = table.world();
    const kB = (stored: unknown): number => Math.round(JSON.stringify(stored).length / 100) / 10;
    return { card: kB(children(world, "ChatMessage").at(-1)), actors: kB(world.actors), combat: kB(world.combats) };
  };

  await loadSampleWorld(gmTab);
  await page.evaluate(inTab.beginFight, ["Blaster", "Bank Clerk"]);
  const first = await storedAfter(1);
  await storedAfter(WARM);
  const early = await timing(page, TIMED, prepare, attack);
  const halfway = await storedAfter(HALFWAY);
  await storedAfter(LAST - TIMED_AND_PROFILED);
  const late = await timing(page, TIMED, prepare, attack);
  const last = await storedAfter(LAST);
  return [
    timeRow("Enter to Applied: attacks 11 to 30", early),
    timeRow("Enter to Applied: attacks 181 to 200", late, early.whole * NOISE),
    row("Stored: the 200th card, against the first", last.card, "kB", first.card),
    row("Stored: the actors then, against the 100th", last.actors, "kB", halfway.actors * NOISE),
    row("Stored: the combat after the first", first.combat, "kB"),
    row("Stored: the combat after the 100th", halfway.combat, "kB"),
    row("Stored: the combat after the 200th", last.combat, "kB"),
  ];
}
