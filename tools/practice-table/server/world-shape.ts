/** What a file must hold to count as a world. The documents' own fields are checked by the tabs that load them. */
import * as v from "valibot";
import type { Data } from "../shared/data";
import { children, COLLECTIONS, type DocumentName, EMBEDDED } from "../shared/world";

const TOP_LEVEL: DocumentName[] = ["Actor", "Item", "Scene", "Combat", "ChatMessage", "Macro", "Setting"];

function collections(types: DocumentName[]): v.ObjectEntries {
  return Object.fromEntries(types.map((type) => [COLLECTIONS[type], v.optional(documents(type))]));
}

/** An embedded document may come without an id, and is given one when it is loaded. */
function documents(type: DocumentName): v.GenericSchema {
  const _id = TOP_LEVEL.includes(type) ? v.string() : v.nullish(v.string());
  return v.array(v.looseObject({ _id, ...collections(EMBEDDED[type] ?? []) }));
}

const WORLD = v.looseObject({
  users: v.pipe(v.array(v.looseObject({ _id: v.string(), name: v.string() })), v.nonEmpty("it is empty")),
  ...collections(TOP_LEVEL),
});

/** Throws the first reason why this is not a world. */
export function assertWorld(value: unknown): asserts value is Data {
  const [issue] = v.safeParse(WORLD, value, { abortEarly: true }).issues ?? [];
  if (!issue) return;
  const path = v.getDotPath(issue);
  if (path === null) throw new Error("it does not hold an object");
  throw new Error(issue.input === undefined ? `it has no "${path}"` : `"${path}" is wrong (${issue.message})`);
}

/** The first release's scenes had no padding and stored none. Foundry's default would move each map from under its tokens. */
export function upgradeWorld(world: Data): Data {
  for (const scene of children(world, "Scene")) scene.padding ??= 0;
  return world;
}
