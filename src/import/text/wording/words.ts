/** A text whose words are taken as they are understood, so that what is left can be named. */

/** Every pattern is matched whatever the letter case. */
export function pattern(source: string): RegExp {
  return new RegExp(source, "i");
}

/** Any of these phrases, as whole words. A space in one also stands for a hyphen, or for nothing. */
export function phrase(alternatives: string): RegExp {
  return pattern(`(?<![a-z])(?:${alternatives.replaceAll(" ", "[ -]{0,3}")})(?![a-z])`);
}

/** As in "-1½". It is 0 for a text with no number. */
export function numberOf(text = ""): number {
  const quarters = " ¼½¾".indexOf(text.at(-1) ?? "");
  const size = Math.abs(Number.parseFloat(text) || 0) + Math.max(0, quarters) / 4;
  return text.startsWith("-") ? -size : size;
}

/** Without the marks that stand around a name or a clause. A roll keeps its "-", and a distance its inches. */
export function trimmed(text: string): string {
  const bare = text.replace(/\s+/g, " ").replace(/\( ?\)/g, "");
  const unquoted = bare
    .replace(/^(?:[ ,;:/"]|[.-](?!\d))+/, "")
    .replace(/(?<![ ,;:./"-])[ ,;:./"-]+$/, (marks: string, at: number, all: string) =>
      /\d/.test(all.charAt(at - 1)) ? (/^["-]/.exec(marks)?.[0] ?? "") : "",
    );
  return unquoted.replace(/ {2}/g, " ");
}

/** The same length, with whatever is in brackets blanked. A bracket that is never closed runs to the end. */
export function outsideBrackets(text: string): string {
  let depth = 0;
  return text.replace(/[([{]|[)\]}]|[^()[\]{}]+/g, (piece) => {
    if ("([{".includes(piece)) depth++;
    const shown = depth === 0 ? piece : " ".repeat(piece.length);
    if (")]}".includes(piece)) depth = Math.max(0, depth - 1);
    return shown;
  });
}

/** The pieces between separators that are outside brackets, each with the separator that follows it. */
export function splitOutsideBrackets(text: string, separators: RegExp): string[] {
  const ends = [...outsideBrackets(text).matchAll(separators)].map(({ index, 0: found }) => index + found.length);
  return [0, ...ends].map((start, at) => text.slice(start, ends[at])).filter((piece) => piece.trim() !== "");
}

/** Stands in for what has been taken, which keeps every other word in its place. A pattern finds it as `\0`. */
const TAKEN = "\0";

export class Words {
  constructor(public text: string) {}

  /** The first match and its groups, which are then gone from the text. */
  take(wanted: RegExp): (string | undefined)[] | null {
    const found = wanted.exec(this.text);
    if (!found) return null;
    this.text =
      this.text.slice(0, found.index) + TAKEN.repeat(found[0].length) + this.text.slice(found.index + found[0].length);
    return [...found];
  }

  /** The first group that matched, as a number. */
  takeNumber(...patterns: RegExp[]): number | undefined {
    for (const each of patterns) {
      const found = this.take(each);
      if (found) return numberOf(found.slice(1).find((group) => group !== undefined));
    }
    return undefined;
  }

  /** What stands before the first thing that was taken. */
  takeOpening(): string {
    return trimmed((this.take(/^[^\0]*(?=\0)/)?.[0] ?? "").replace(/\( ?$/, ""));
  }

  /** What is left, in pieces. */
  rest(): string[] {
    return this.text
      .split(/[\0,;()]/)
      .map(trimmed)
      .filter((piece) => /[\p{L}\d]/u.test(piece));
  }

  takeRest(): string {
    const rest = this.rest().join(", ");
    this.text = TAKEN.repeat(this.text.length);
    return rest;
  }

  /** What is left after the first thing that was taken, which leaves a name before it alone. */
  takeFollowing(): string {
    const start = Math.max(0, this.text.indexOf(TAKEN));
    const following = new Words(this.text.slice(start));
    const rest = following.takeRest();
    this.text = this.text.slice(0, start) + following.text;
    return rest;
  }
}
