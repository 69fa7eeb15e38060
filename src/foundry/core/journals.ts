import { type Topic, TOPICS } from "../../views/topics";
import { SYSTEM_ID } from "../../world/system";
import { refusal, t, warn } from "./notifications";

/** What is used of a journal. The types give it the sheet of an older Foundry. */
interface Journal {
  pages: { contents: { id: string; name: string; sort: number }[] };
  sheet: { rendered: boolean; render(options: { force: true; pageId: string }): Promise<unknown> };
}

async function journalIn(pack: "manual" | "rules"): Promise<Journal | undefined> {
  const entries: unknown[] = (await game.packs.get(`${SYSTEM_ID}.${pack}`)?.getDocuments()) ?? [];
  return entries[0] as Journal | undefined;
}

export function rulesJournal(): Promise<Journal | undefined> {
  return journalIn("rules");
}

/** Opens the manual at its first page, which tells how to play the first fight. */
export async function openManual(): Promise<void> {
  const journal = await journalIn("manual");
  const first = journal?.pages.contents.toSorted((a, b) => a.sort - b.sort)[0];
  if (!journal || !first) throw refusal("manualMissing");
  await journal.sheet.render({ force: true, pageId: first.id });
}

async function turnTo(heading: string): Promise<boolean> {
  const journal = await rulesJournal();
  const page = journal?.pages.contents.find(({ name }) => name === heading);
  if (page) await journal?.sheet.render({ force: true, pageId: page.id });
  return page !== undefined;
}

/** Opens a page of the rules reference, or warns that it cannot. It never rejects. */
export async function openReference(topic: Topic): Promise<void> {
  const opened = await turnTo(TOPICS[topic]).catch((error: unknown) => {
    console.warn(error);
    return false;
  });
  if (!opened) warn(t("reference.missing"));
}
