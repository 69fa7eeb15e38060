import * as v from "valibot";
import type { ClientMessage } from "../shared/protocol";
import { COLLECTIONS, type DocumentName } from "../shared/world";

const documentName = v.picklist(Object.keys(COLLECTIONS) as DocumentName[]);

const operation = v.object({
  action: v.picklist(["create", "update", "delete"]),
  type: documentName,
  parent: v.array(v.object({ type: documentName, id: v.string() })),
  documents: v.array(v.looseObject({ _id: v.string() })),
  options: v.record(v.string(), v.unknown()),
});

const message = v.pipe(
  v.string(),
  v.parseJson(),
  v.variant("kind", [
    v.object({ kind: v.literal("write"), request: v.number(), operation, after: v.optional(v.number(), 0) }),
    v.object({ kind: v.literal("socket"), channel: v.string(), payload: v.optional(v.unknown()) }),
    v.object({ kind: v.literal("targets"), ids: v.array(v.string()) }),
    v.object({ kind: v.literal("generation"), generation: v.picklist([13, 14]) }),
    v.object({ kind: v.literal("reset") }),
  ]),
);

export function parseMessage(json: string): ClientMessage | undefined {
  const result = v.safeParse(message, json);
  return result.success ? result.output : undefined;
}
