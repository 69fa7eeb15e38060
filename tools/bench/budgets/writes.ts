/** What an attack writes to the database, from Enter until it is applied. */
import { addUp } from "../../../src/rules/core/total";
import type { Row } from "../measure";
import { callAgents, declareVolley } from "./inputs";
import * as inTab from "./page";
import { row } from "./rows";
import { AGENTS, PLAIN_HIT, queueDice, type GmTab, settle, loadSampleWorld } from "./gm-tab";

const sixes = (count: number): number[] => Array<number>(count).fill(6);
const HIT = PLAIN_HIT.slice(0, 3);

const ATTACKS: [name: string, targets: string[], faces: number[]][] = [
  ["a plain hit", ["Bank Clerk"], PLAIN_HIT],
  ["a Stunning knockout", ["Bank Clerk"], [...HIT, ...sixes(12)]],
  ["a Spread that fells three", ["Mook 1", "Mook 2", "Mook 3"], [...HIT, ...HIT, ...HIT, ...sixes(11)]],
];

/** Every shot hits for all that it can, and none does knockback. */
export function volleyFaces(shooters: number): number[] {
  return [...Array.from({ length: shooters }, () => [1, 1, 1, ...sixes(6)]).flat(), ...sixes(2 * shooters)];
}

async function rolled({ page, table }: GmTab, name: string, faces: number[]): Promise<Row[]> {
  table.faults.clear();
  await queueDice(page, faces);
  await page.evaluate(inTab.rollAndApply);
  await settle(page);
  const counts = new Map<string, number>();
  for (const { type, parent, documents } of table.faults.writes) {
    const ids = [...parent.map(({ id }) => id), ...(type === "Actor" ? documents.map(({ _id }) => _id) : [])];
    if (type !== "ChatMessage") counts.set(ids.join(), (counts.get(ids.join()) ?? 0) + 1);
  }
  return [
    row(`Writes, ${name}: the most to one actor`, Math.max(...counts.values()), "", 2),
    row(`Writes, ${name}: to the card`, table.faults.writes.length - addUp([...counts.values()]), "", 2),
  ];
}

export async function writes(gmTab: GmTab): Promise<Row[]> {
  const rows: Row[] = [];
  await loadSampleWorld(gmTab);
  for (const [name, targets, faces] of ATTACKS) {
    await gmTab.page.evaluate(inTab.aimBlast, targets);
    rows.push(...(await rolled(gmTab, name, faces)));
  }
  await loadSampleWorld(gmTab);
  await callAgents(gmTab.page);
  await declareVolley(gmTab.page);
  return [...rows, ...(await rolled(gmTab, "a volley of twelve hits", volleyFaces(AGENTS.length)))];
}
