/**
 * A character's notes are stored twice. `notes` is plain text without secrets, which macros and imports read and write.
 * `richNotes` is what the editor last saved. Where they differ the plain text is the newer.
 */
import { linesOf, merged } from "../rules/core/merge";

export type Reader = "gm" | "owner" | "observer";

/** A paragraph, a list, a secret or the like. */
export interface Block {
  html: string;
  /** What it adds to the plain text. A picture adds nothing, and nor does a secret until it is revealed. */
  lines: string[];
  secret?: { of: "gm" | "owner"; revealed: boolean };
}

const NO_BREAK_SPACE = "\u00a0";
const EM_SPACE = "\u2003";
const ENTITIES: Partial<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  [NO_BREAK_SPACE]: "&nbsp;",
};

/** The editor would close up indents and columns, so they are made of spaces that it keeps. */
export function paragraphOf(line: string): Block {
  const spaced = line.replace(/(?<=^| ) /g, NO_BREAK_SPACE).replaceAll("\t", EM_SPACE);
  return { html: `<p>${spaced.replace(/[&<>\u00a0]/g, (sign) => ENTITIES[sign] ?? sign)}</p>`, lines: [line] };
}

export function plainTextOf(blocks: readonly Block[]): string {
  const text = blocks.flatMap(({ lines }) => lines).join("\n");
  return text.replaceAll(NO_BREAK_SPACE, " ").replaceAll(EM_SPACE, "\t").trim();
}

export function htmlOf(blocks: readonly Block[]): string {
  return blocks.map(({ html }) => html).join("");
}

export function mergedBlocks(base: readonly Block[], mine: readonly Block[], theirs: readonly Block[]): Block[] {
  return merged(base, mine, theirs, ({ html }) => html);
}

function wordsOf(line: string): string {
  return line.trim().replace(/\s+/g, " ");
}

/** The notes as they are now. Whatever the plain text still says keeps its formatting, and secrets and pictures stay. */
export function followingPlainText(rich: readonly Block[], plain: string): Block[] {
  const written = rich.filter(({ lines }) => lines.length > 0);
  const unused = new Map(written.map((block) => [{ ...block }, block.lines.map(wordsOf)]));
  const lines = linesOf(plain);
  const words = lines.map(wordsOf);
  const followed: Block[] = [];
  let at = 0;
  while (at < lines.length) {
    const [known] = [...unused].find(([, said]) => said.every((line, index) => line === words[at + index])) ?? [];
    const block = known ?? paragraphOf(lines[at] ?? "");
    unused.delete(block);
    followed.push(block);
    at += block.lines.length;
  }
  return mergedBlocks(written, followed, rich);
}

/** The GM keeps every secret, and a character's owners keep those that they wrote. */
export function keepsSecret(reader: Reader, { secret }: Block): boolean {
  return secret !== undefined && (reader === "gm" || reader === secret.of);
}

export function readableBy(reader: Reader, blocks: readonly Block[]): Block[] {
  return blocks.filter((block) => !block.secret || block.secret.revealed || keepsSecret(reader, block));
}
