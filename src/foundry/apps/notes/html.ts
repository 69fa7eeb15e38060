/** Between the HTML of Foundry's editor and blocks. A template's content is inert, so nothing in it runs or loads. */
import type { Block } from "../../../views/notes";

const SECRET = "section.secret";
const HIDDEN = `${SECRET}:not(.revealed)`;

/** The editor keeps a secret's id and no other mark, so the id says that a player wrote it. */
const OWNERS_SECRET = "secret-owner-";

function parsed(html: string): HTMLTemplateElement {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template;
}

function linesIn(block: Element): string[] {
  const copy = block.cloneNode(true) as Element;
  if (copy.textContent.trim() === "") return copy.matches("p, div") && !copy.querySelector(":not(br)") ? [""] : [];
  for (const item of copy.querySelectorAll("li")) item.prepend("- ");
  for (const cell of copy.querySelectorAll(":is(td, th) p")) cell.replaceWith(...cell.childNodes, " ");
  for (const cell of copy.querySelectorAll(":is(td, th):not(:last-child)")) cell.append("\t");
  for (const line of copy.querySelectorAll("br, p, div, li, tr, h1, h2, h3, h4, h5, h6")) line.after("\n");
  return copy.textContent.split("\n").filter((line) => line.trim() !== "");
}

function blockOf(element: Element): Block {
  const block = { html: element.outerHTML, lines: element.matches(HIDDEN) ? [] : linesIn(element) };
  if (!element.matches(SECRET)) return block;
  const of = element.id.startsWith(OWNERS_SECRET) ? "owner" : "gm";
  return { ...block, secret: { of, revealed: !element.matches(HIDDEN) } };
}

/** A secret inside a list or a table comes out after it, so that a block is secret as a whole or not at all. */
function elementsOf(node: ChildNode): Element[] {
  if (node.nodeType === Node.TEXT_NODE && node.textContent?.trim()) {
    const paragraph = document.createElement("p");
    paragraph.append(node);
    return [paragraph];
  }
  if (node.nodeType !== Node.ELEMENT_NODE) return [];
  const secrets = [...(node as Element).querySelectorAll(HIDDEN)];
  for (const secret of secrets) secret.remove();
  return [node as Element, ...secrets];
}

export function blocksIn(html: string): Block[] {
  return [...parsed(html).content.childNodes].flatMap(elementsOf).map(blockOf);
}

/** A player's editor holds none of the GM's secrets, so any that is in it is the player's own. */
export function withOwnersSecrets(html: string): string {
  const template = parsed(html);
  for (const secret of template.content.querySelectorAll(`${HIDDEN}:not([id^="${OWNERS_SECRET}"])`)) {
    secret.id = OWNERS_SECRET + foundry.utils.randomID();
  }
  return template.innerHTML;
}

/** A secret's HTML, revealed if it was hidden and hidden if it was revealed. */
export function toggledSecret({ html }: Block): string {
  const template = parsed(html);
  template.content.firstElementChild?.classList.toggle("revealed");
  return template.innerHTML;
}

/** Without a secret's own section, which the sheet draws itself. */
export function contentOf({ html, secret }: Block): string {
  return secret ? (parsed(html).content.firstElementChild?.innerHTML ?? "") : html;
}
