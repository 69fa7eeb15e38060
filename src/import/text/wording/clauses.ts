/** Parts a power's text into its description and its modifiers, however those are set apart. */
import { continuesModifier, modifierNameAt, splitValue } from "./modifiers";
import { outsideBrackets, splitOutsideBrackets, trimmed } from "./words";

interface Clauses {
  description: string;
  modifiers: string[];
}

/** A new clause also begins after a bracket that ends with a value. */
const AFTER_VALUE = /([+-] ?[\d¼½¾.]{1,4}\)) ?(?=[\p{L}\d])/gu;

function clausesOf(text: string): string[] {
  return splitOutsideBrackets(text.replace(AFTER_VALUE, "$1, "), /[,;](?!\d{3}\b)/g)
    .map((clause) =>
      clause
        .replace(/[,;]$/, "")
        .trim()
        .replace(/^all slots:? /i, ""),
    )
    .filter(Boolean);
}

function hasValue(clause: string): boolean {
  return splitValue(clause).value !== undefined;
}

function isBareValue(clause: string): boolean {
  const { text, value } = splitValue(clause);
  return value !== undefined && text === "";
}

/** Cuts a clause before each modifier that follows with only a space, as in "8d6 EB AP OAF". */
function cutAtModifiers(clause: string, from: number): string[] {
  const outside = outsideBrackets(clause);
  const pieces: string[] = [];
  let start = 0;
  let free = from;
  for (const { index } of outside.matchAll(/(?<= )\S/g)) {
    const rest = clause.slice(index);
    const length = index < free ? 0 : modifierNameAt(rest);
    if (length === 0 || continuesModifier(clause.slice(start), rest)) continue;
    pieces.push(clause.slice(start, index).trim());
    start = index;
    // A condition is free text, and runs to the end of its clause.
    free = isCondition(rest) ? clause.length : index + length;
  }
  return [...pieces, clause.slice(start)];
}

function isCondition(clause: string): boolean {
  return /^(?:only|not|does|won't|must|limited|conditional|linked|side|NND|no normal|requires)/i.test(clause);
}

/** A bracket, which may have others one level within it. */
const BRACKET = /\(((?:[^()]|\([^()]{0,200}\)){1,400})\)/g;

/** Takes the modifiers out of a bracket, as in "vest (6 PD/6 ED Armor, Act 14-, OIF)". */
function liftBrackets(clause: string): string[] {
  const lifted: string[] = [];
  const kept = clause.replace(BRACKET, (bracket, inner: string) => {
    const clauses = clausesOf(inner).flatMap((each, at) =>
      at === 0 && /\dd6/i.test(each) ? cutAtModifiers(each, 0) : each,
    );
    const first = clauses.findIndex((each) => modifierNameAt(each) > 0);
    if (first < 0) return bracket;
    lifted.push(...clauses.slice(first));
    return first === 0 ? "" : `(${clauses.slice(0, first).join(", ")})`;
  });
  return [kept, ...lifted];
}

/** How a size ends, as in `8d6`, `15"` and `10 PD`. */
const END_OF_SIZE = /[\d½)]["m]?(?: r?[PE]D\b)?(?= |$)/gi;

/** A value in a power's own clause is for the words that follow its size, as in "Blast 8d6 Sunlight Only (-½)". */
function cutAtCustomModifier(clause: string, from: number): [string, ...string[]] {
  const { text, value } = splitValue(clause);
  if (value === undefined || !/[¼½¾]\)?$|\d\)$/.test(clause)) return [clause];
  const valueAt = clause.endsWith(")") ? clause.lastIndexOf("(") : text.length;
  const sizes = [...clause.slice(0, valueAt).matchAll(END_OF_SIZE)];
  const at = Math.max(from, ...sizes.map(({ index, 0: size }) => index + size.length));
  return at < text.length ? [clause.slice(0, at), clause.slice(at).trim()] : [clause];
}

/** As "Radius" is of "Area Effect", and a bare "(+1)" of a modifier that has no value yet. */
function isRestOf(modifier: string, clause: string): boolean {
  if (continuesModifier(modifier, clause)) return !hasValue(modifier) || !hasValue(clause);
  return !hasValue(modifier) && isBareValue(clause);
}

/** `powerEnd` says where a clause's power is named, since the words before that are its name. */
export function splitClauses(text: string, powerEnd: (clause: string) => number | null): Clauses {
  const description: string[] = [];
  const modifiers: string[] = [];
  let found = false;
  let followsModifier = false;

  const add = (clause: string): void => {
    const last = followsModifier ? modifiers.at(-1) : undefined;
    if (last !== undefined && isRestOf(last, clause)) {
      modifiers.splice(-1, 1, `${last}, ${clause}`);
    } else if (isBareValue(clause) && description.length > 1) {
      modifiers.push(`${description.pop() ?? ""}, ${clause}`);
    } else {
      followsModifier = modifierNameAt(clause) > 0 || hasValue(clause);
      (followsModifier ? modifiers : description).push(clause);
    }
  };

  for (const clause of clausesOf(text)) {
    const end: number | null = found ? null : powerEnd(clause);
    if (end === null && !found && modifierNameAt(clause) === 0 && !hasValue(clause)) {
      description.push(clause);
    } else if (end === null) {
      const isFreeText = modifierNameAt(clause) === 0 || isCondition(clause);
      (isFreeText ? [clause] : cutAtModifiers(clause, modifierNameAt(clause))).forEach(add);
    } else {
      const [head = "", ...following] = cutAtModifiers(clause, end);
      const [kept = "", ...lifted] = liftBrackets(head);
      const [described, ...custom] = cutAtCustomModifier(kept, end);
      description.push(described);
      followsModifier = false;
      [...custom, ...lifted, ...following].forEach(add);
      found = true;
    }
  }
  return { description: description.join(", "), modifiers: modifiers.filter((each) => trimmed(each) !== "") };
}
