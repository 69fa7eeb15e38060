/** Opening the Danger Room on two teams of Supers. */
import { ToolError } from "../../errors";
import { median, type Row } from "../measure";
import { keepOnly } from "./crowds";
import { openRoom, placeTeams, selectAll } from "./danger-room-page";
import { type GmTab, loadSampleWorld, settle } from "./gm-tab";
import { row } from "./rows";

const RUNS = 3;

/** Each run is on a page that has just loaded, so nothing is cached and the window's code is still to be fetched. */
async function opening(gmTab: GmTab, each: number): Promise<Record<"whole" | "longest" | "steps", number>> {
  const { page } = gmTab;
  const runs: Awaited<ReturnType<typeof openRoom>>[] = [];
  while (runs.length < RUNS) {
    await loadSampleWorld(gmTab, (world) => {
      keepOnly(world, /^$/);
    });
    await page.evaluate(placeTeams, each);
    await page.getByRole("tab", { name: "Actors" }).click();
    await page.evaluate(selectAll);
    await settle(page);
    runs.push(await page.evaluate(openRoom));
  }
  if (runs.some(({ entrants }) => entrants !== 2 * each)) throw new ToolError("The Danger Room lacks some figures.");
  const medianOf = (key: "whole" | "longest" | "steps"): number => median(runs.map((run) => run[key]));
  return { whole: medianOf("whole"), longest: medianOf("longest"), steps: medianOf("steps") };
}

export async function dangerRoom(gmTab: GmTab): Promise<Row[]> {
  const six = await opening(gmTab, 6);
  const thirty = await opening(gmTab, 30);
  return [
    row("Six against six", six.whole, "ms", 1000),
    row("Thirty against thirty", thirty.whole, "ms"),
    row("Thirty against thirty: the longest wait for a frame", thirty.longest, "ms", 200),
    row("Thirty against thirty: steps of the progress bar", thirty.steps, ""),
  ];
}
