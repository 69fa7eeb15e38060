/** The stored world and the one function that changes it. The server and each client run it on their own copy. */
import { applyChanges, type Data, deepClone, list, record, type Stored } from "./data";

export const COLLECTIONS = {
  Actor: "actors",
  Item: "items",
  ActiveEffect: "effects",
  Scene: "scenes",
  Token: "tokens",
  Wall: "walls",
  AmbientLight: "lights",
  ChatMessage: "messages",
  Macro: "macros",
  User: "users",
  Combat: "combats",
  Combatant: "combatants",
  JournalEntry: "journal",
  JournalEntryPage: "pages",
  Setting: "settings",
} as const;

export type DocumentName = keyof typeof COLLECTIONS;

export const EMBEDDED: Partial<Record<DocumentName, DocumentName[]>> = {
  Actor: ["Item", "ActiveEffect"],
  Item: ["ActiveEffect"],
  Scene: ["Token", "Wall", "AmbientLight"],
  Combat: ["Combatant"],
  JournalEntry: ["JournalEntryPage"],
};

export const OWNERSHIP = { NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };
export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 };

export interface Step {
  type: DocumentName;
  id: string;
}

export interface Operation {
  action: "create" | "update" | "delete";
  type: DocumentName;
  /** From the world down. An unlinked token's actor is Scene, Token, Actor. */
  parent: Step[];
  /** Whole documents to create, differences to merge, or bare ids to delete. */
  documents: Stored[];
  options: Data;
}

export function children(holder: Data | undefined, type: DocumentName): Stored[] {
  return list(holder?.[COLLECTIONS[type]]);
}

/** The base actor with a token's delta laid over it. A delta holds whole items, or tombstones for deleted ones. */
export function syntheticActor(base: Stored, delta: Data): Stored {
  const actor = deepClone(base);
  const { items, effects, ...changes } = delta;
  applyChanges(actor, changes);
  for (const [key, own] of Object.entries({ items, effects })) {
    const merged = new Map([...list(actor[key]), ...deepClone(list(own))].map((child) => [child._id, child]));
    actor[key] = [...merged.values()].filter((child) => !child._tombstone);
  }
  return { ...actor, _id: base._id };
}

export function actorOfToken(world: Data, token: Data | undefined): Stored | undefined {
  const base = children(world, "Actor").find((actor) => actor._id === token?.actorId);
  return base && !token?.actorLink ? syntheticActor(base, record(token?.delta)) : base;
}

export function find(world: Data, path: Step[]): Data | undefined {
  let found: Data | undefined = world;
  for (const [index, { type, id }] of path.entries()) {
    const throughToken = type === "Actor" && path[index - 1]?.type === "Token";
    found = throughToken ? actorOfToken(world, found) : children(found, type).find((child) => child._id === id);
  }
  return found;
}

function applyTo(holder: Data, { action, type, documents }: Operation): void {
  let stored = children(holder, type);
  for (const document of documents) {
    const existing = stored.find((other) => other._id === document._id);
    if (action === "create") stored.push(deepClone(document));
    else if (action === "delete") stored = stored.filter((other) => other !== existing);
    else if (existing) applyChanges(existing, document);
  }
  holder[COLLECTIONS[type]] = stored;
}

function applyToDelta(world: Data, token: Data, operation: Operation): void {
  const delta = (token.delta = record(token.delta));
  if (operation.type === "Actor") {
    for (const changes of operation.documents) applyChanges(delta, { ...changes, _id: undefined });
    return;
  }
  const actor = actorOfToken(world, token) ?? {};
  const below = operation.parent.slice(3);
  applyTo(find(actor, below) ?? {}, operation);
  const touched = below[0] ? [below[0]] : operation.documents.map(({ _id }) => ({ type: operation.type, id: _id }));
  const base = find(world, operation.parent.slice(2, 3)) ?? {};
  for (const step of touched) {
    const kept = find(actor, [step]) ?? (find(base, [step]) && { _id: step.id, _tombstone: true });
    const others = children(delta, step.type).filter((child) => child._id !== step.id);
    delta[COLLECTIONS[step.type]] = kept ? [...others, kept] : others;
  }
}

export function applyOperation(world: Data, operation: Operation): void {
  const token = operation.parent[1]?.type === "Token" && find(world, operation.parent.slice(0, 2));
  if (token) applyToDelta(world, token, operation);
  else applyTo(find(world, operation.parent) ?? {}, operation);
}

export function ownershipLevel(document: Data | undefined, userId: string): number {
  const ownership = record(document?.ownership);
  return Number(ownership[userId] ?? ownership.default ?? OWNERSHIP.NONE);
}
