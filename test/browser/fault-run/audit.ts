/** An account of the fault run that uses neither the ledgers nor the referee's code. */
import type { Page } from "playwright-core";
import { readCard } from "../../../src/rules/record/card";
import type { TestTable } from "../support";
import { FIGURES } from "./actions";

declare const canvas: any, game: any;

const POOLS = ["stun", "body", "end"];

export function readTable(page: Page) {
  return page.evaluate(
    ([names, pools]) => ({
      figures: canvas.scene.tokens
        .filter(({ name }) => names!.includes(name))
        .map(({ name, uuid, id, actor: { system, effects } }) => ({
          name,
          uuid,
          stun: system.stun.value,
          seat: game.combat?.combatants.find(({ tokenId }) => tokenId === id)?.id,
          pools: Object.fromEntries(pools!.map((pool) => [pool, system[pool].value])),
          statuses: effects.contents.flatMap(({ statuses }) => [...statuses]),
        })),
      shown: Object.fromEntries(
        [...document.querySelectorAll<HTMLElement>(".s12-card[data-card]")].map((card) => [
          card.dataset.card,
          { state: card.dataset.state, apply: card.querySelector("footer [data-intent=apply]") !== null },
        ]),
      ),
    }),
    [FIGURES, POOLS],
  );
}

/** What each step of the clock said that it would do. A write leaves out what is as it was. */
function stepsIn(table: TestTable): { step: number; due: any[] }[] {
  let due = [];
  return table.faults.writes
    .flatMap(({ type, action, documents }: any) =>
      type === "Combat" && action === "update" ? (documents[0].system?.fight ?? []) : [],
    )
    .map((fight) => ({ step: fight.step, due: (due = fight.due ?? due) }));
}

/** Everything that does not add up, as the server stores it and a GM sees it. */
export async function discrepancies(table: TestTable, gm: Page, start: any[]): Promise<string[]> {
  const { figures, shown } = await readTable(gm);
  const found: string[] = [];
  const expected = new Map(start.map(({ uuid, pools }) => [uuid, { ...pools }]));
  const takenOut = new Set();

  for (const { _id: id, system } of table.world().messages.filter(({ type }) => type === "attack")) {
    const card = readCard(system)!;
    const parts = card.result.parts;
    if (new Set(card.receipts.map(({ part }) => part)).size < card.receipts.length)
      found.push(`${id} has a receipt too many`);
    for (const { part, token, receipt, outdated } of card.receipts) {
      for (const pool of POOLS) expected.get(token)[pool] += receipt.after[pool] - receipt.before[pool];
      if (receipt.conditionCauses.some(({ condition }) => condition === "takenOut")) takenOut.add(token);
      const change = parts.find((each) => each.part === part)?.change;
      if (!outdated && ["stun", "body"].some((pool) => receipt.before[pool] - receipt.after[pool] !== change?.[pool]))
        found.push(`${id} did not do what its part ${part} says`);
    }
    const done = card.receipts;
    const waits = done.length < parts.length || done.some(({ outdated }) => outdated);
    const states = !waits ? ["applied", "nothing", "undone"] : done.length > 0 ? ["pending"] : ["pending", "undone"];
    if (!states.includes(shown[id]?.state) || shown[id].apply !== waits)
      found.push(`${id} shows ${JSON.stringify(shown[id])} with ${done.length} of ${parts.length} parts applied`);
  }

  const steps = stepsIn(table);
  if (steps.some(({ step }, index) => step !== index + 1)) found.push("A step of the clock was stored twice");
  for (const { name, uuid, seat, pools, stun, statuses } of figures) {
    const diffs = steps.flatMap(({ due }) => due.filter(({ id }) => id === seat));
    for (const pool of POOLS) {
      const sum = diffs.reduce((all, { diff }) => all + diff.pools[pool], expected.get(uuid)[pool]);
      if (pools[pool] !== sum) found.push(`${name} has ${pools[pool]} ${pool}, not ${sum}`);
    }
    const wrong =
      new Set(statuses).size < statuses.length ||
      statuses.includes("knockedOut") !== stun <= 0 ||
      statuses.includes("takenOut") !== takenOut.has(uuid);
    if (wrong) found.push(`${name} at ${stun} STUN is ${statuses.join() || "unmarked"}`);
  }
  return found;
}
