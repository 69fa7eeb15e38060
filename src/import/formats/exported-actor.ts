/** An actor that the hero6e system exported as JSON. It carries the Hero Designer file that it was made from. */
import { TextEncoder } from "@exodus/bytes/encoding-browser.js";
import * as v from "valibot";
import type { Side } from "../../rules/character/sides";
import { importCharacter } from "../character";
import { shortName } from "../entry";
import { type Failure, failure } from "../failure";
import type { Imported, ImportLine, Say } from "../result";

const actorSchema = v.object({
  name: v.fallback(v.string(), ""),
  system: v.object({ _hdcXml: v.pipe(v.string(), v.trim(), v.nonEmpty()) }),
  prototypeToken: v.fallback(v.object({ disposition: v.number() }), { disposition: NaN }),
});

/** By Foundry's number for a disposition. */
const SIDES: Partial<Record<number, Side>> = { [-1]: "hostile", 0: "neutral", 1: "friendly" };

/** Any character that was read from a file. Only an exported actor comes with a side. */
export interface FileCharacter extends Imported {
  /** Its token's, if that is one of the three. */
  side?: Side | undefined;
}

function parsed(text: string): { json: unknown } | Failure {
  try {
    return { json: JSON.parse(text) as unknown };
  } catch {
    return failure("damagedJson");
  }
}

export function importExportedActor(text: string, say: Say): FileCharacter | Failure {
  const read = parsed(text);
  if ("cause" in read) return read;
  const { success, output: actor } = v.safeParse(actorSchema, read.json);
  if (!success) return failure("noHdcXml");

  // The byte order mark overrules the declaration, which still names the encoding of the first file.
  const imported = importCharacter(new TextEncoder().encode(`\ufeff${actor.system._hdcXml}`), say);
  if ("cause" in imported) return failure("damagedHdcXml");
  const line: ImportLine = { name: say("name.exported"), verdict: "partial", remarks: [say("remark.exported")] };
  return {
    ...imported,
    name: shortName(actor.name.replace(/\p{Cc}/gu, " ")) || imported.name,
    side: SIDES[actor.prototypeToken.disposition],
    report: [line, ...imported.report],
  };
}
