/** What a macro passes to a documented call has met no type checker, so it is read here and refused by name. */
import { isOneOf } from "../rules/words";
import type { Answers } from "../views/prompt";
import { targetedTokens } from "./canvas/tokens";
import { Refusal } from "./messages";
import { tokenAt } from "./read/documents";
import { identify } from "./secrets";

type Placed = TokenDocument.Implementation;
type Target = Placed | { document: Placed } | string;

export interface Targeting {
  targets?: Target | Iterable<Target>;
}

export function controlled(actor: Actor.Implementation): Actor.Implementation {
  if (!actor.isOwner)
    throw new Refusal("notYourFigure", { name: actor.token ? identify(actor.token).name : actor.name });
  return actor;
}

export function uuidFrom(given: unknown, type: "Actor" | "Item"): string {
  if (typeof given !== "string" || !given.includes(".")) throw new Refusal("needsUuid", { type });
  return given;
}

export function wordFrom<Word extends string>(words: readonly Word[], given: unknown): Word {
  if (!isOneOf(words, given)) throw new Refusal("needsWord", { given: String(given), words: words.join(", ") });
  return given;
}

function isObject(given: unknown): given is object {
  return typeof given === "object" && given !== null;
}

function tokenFrom(given: unknown): Placed {
  if (given instanceof TokenDocument.implementation) return given;
  const named = typeof given === "string" && given.includes(".Token.");
  const token = named ? tokenAt(given) : isObject(given) && "document" in given ? given.document : null;
  if (token instanceof TokenDocument.implementation) return token;
  throw new Refusal(named ? "tokenGone" : "needsTokens");
}

/** The user's own targets unless others are given. */
export function targetsFrom(options: Targeting | null | undefined): Placed[] {
  const given = options?.targets ?? targetedTokens();
  return [...new Set((isObject(given) && Symbol.iterator in given ? [...given] : [given]).map(tokenFrom))];
}

function dotted(path: string, value: unknown): [string, unknown][] {
  const nested = isObject(value) && value.constructor === Object ? Object.entries(value) : [];
  return nested.length > 0 ? nested.flatMap(([key, inner]) => dotted(`${path}.${key}`, inner)) : [[path, value]];
}

/** Foundry's updates take nested objects as well as dotted keys. */
export function changesFrom(given: unknown): Answers {
  if (!isObject(given)) throw new Refusal("needsChanges");
  return Object.fromEntries(Object.entries(given).flatMap(([key, value]) => dotted(key, value))) as Answers;
}
