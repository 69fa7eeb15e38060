/** The manual as journals: its rules page cut into sections, and its pages on play whole. */
import { Marked, type Token, type Tokens } from "marked";
import { TOPICS } from "../../src/views/topics";
import { ToolError } from "../errors";

export const RULES_PAGE = "docs/rules.md";

/** In the journal's order. A journal opens on its first page. */
export const MANUAL_PAGES = [
  "docs/first-fight.md",
  "docs/attacking.md",
  "docs/hand-to-hand.md",
  "docs/city.md",
  "docs/speed-chart.md",
  "docs/danger-room.md",
  "docs/powers.md",
  "docs/senses.md",
  "docs/characters.md",
  "docs/building.md",
  "docs/campaign.md",
  "docs/importing.md",
  "docs/stat-blocks.md",
  "docs/power-tables.md",
];

export interface Section {
  heading: string;
  html: string;
}

const markdown = new Marked({
  renderer: {
    // The manual's other pages and its pictures are not in Foundry, so only their words are kept.
    link({ href, tokens }) {
      return /^https?:/.test(href) ? false : this.parser.parseInline(tokens);
    },
    image: () => "",
    // The only HTML in the manual is the comments around its generated tables.
    html: ({ text }) => (text.startsWith("<!--") ? "" : false),
  },
});

function isSubheading(token: Token): token is Tokens.Heading {
  return token.type === "heading" && token.depth > 2;
}

function checkHeadings(headings: string[]): void {
  if (headings.length === 0) throw new ToolError(`${RULES_PAGE} has no "##" sections.`);
  const repeated = headings.find((heading, index) => headings.indexOf(heading) < index);
  if (repeated) throw new ToolError(`${RULES_PAGE} has two sections named "${repeated}".`);
  const linked = Object.values(TOPICS);
  const missing = linked.filter((heading) => !headings.includes(heading));
  if (missing.length > 0) {
    throw new ToolError(`${RULES_PAGE} lacks sections that the attack dialog links to: ${missing.join(", ")}.`);
  }
}

/** One for each second-level heading. What comes before the first introduces the manual's page, and is left out. */
export function readSections(source: string): Section[] {
  const sections: { heading: string; body: Token[] }[] = [];
  for (const token of markdown.lexer(source)) {
    if (token.type === "heading" && token.depth === 2) sections.push({ heading: String(token.text), body: [] });
    // A page's own name is its first-level heading, so the others move up.
    else sections.at(-1)?.body.push(isSubheading(token) ? { ...token, depth: token.depth - 1 } : token);
  }
  checkHeadings(sections.map(({ heading }) => heading));
  return sections.map(({ heading, body }) => ({ heading, html: markdown.parser(body) }));
}

/** A whole page of the manual, named by its title. */
export function readPage(file: string, source: string): Section {
  const [title, ...body] = markdown.lexer(source);
  if (title?.type !== "heading" || title.depth !== 1) throw new ToolError(`${file} does not start with a "#" title.`);
  return { heading: String(title.text), html: markdown.parser(body) };
}
