import { readFileSync, statSync } from "node:fs";
import * as v from "valibot";
import { importCharacter } from "../../src/import/character";
import { failure, MOST_BYTES } from "../../src/import/failure";
import type { Imported } from "../../src/import/result";
import { bonusDcs } from "../../src/rules/character/traits";
import { formatDice } from "../../src/rules/dice/dice";
import { fullLevel, strAdded, withFreeDcs } from "../../src/rules/powers/level";
import { readPower } from "../../src/rules/powers/read-power";
import { readEdition } from "../../src/rules/core/ruleset";
import { say } from "../texts";
import { rule } from "./given";

/** What each attack rolls with this STR and the talents that are on, by its key. */
function diceWithStr({ items, system }: Imported, str = system.characteristics.str): Map<string, string> {
  const edition = readEdition(system.edition);
  const traits = items.flatMap((item) => (item.type === "trait" ? [item.system] : []));
  const rolled = new Map<string, string>();
  for (const item of items) {
    if (item.type !== "attack") continue;
    const power = readPower(item.system, edition, strAdded(item.system, str));
    if (typeof power === "string") continue;
    rolled.set(item.key, formatDice(fullLevel(withFreeDcs(power, bonusDcs(traits, item)), edition).dice));
  }
  return rolled;
}

export const importFile = rule(v.object({ file: v.string(), str: v.optional(v.number()) }), ({ file, str }) => {
  const read = statSync(file).size > MOST_BYTES ? failure("tooLarge") : importCharacter(readFileSync(file), say);
  if ("cause" in read) return { error: say(`failure.${read.cause}`, { detail: read.detail }) };
  const rolled = diceWithStr(read, str);
  return {
    name: read.name,
    edition: read.system.edition,
    characteristics: read.printed.total,
    withoutPowers: read.printed.own,
    powers: read.printed.powers.map(({ key, ...power }) => ({ ...power, withStr: rolled.get(key) ?? null })),
    report: read.report,
  };
});
