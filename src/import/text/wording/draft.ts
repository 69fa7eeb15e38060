/** A purchase in the shape that a Hero Designer file gives it, so that text and files share one conversion. */
import { XmlElement } from "@rgrove/parse-xml";
import type { Edition } from "../../../rules/core/ruleset";
import type { RemarkValues } from "../../remarks";
import type { Stats } from "../../result";
import type { Element } from "../../xml";

export type Attributes = Record<string, string | number | undefined>;

export interface Draft {
  tag: string;
  attributes: Attributes;
  children: Draft[];
}

/** Something about a line that its reader should check: the code of a remark, with its values. */
export type Doubt = [code: string, values?: RemarkValues];

/** Whose line is being read. */
export interface Owner {
  edition: Edition;
  stats: Stats;
}

export function draft(tag: string, xmlid: string, attributes: Attributes = {}, children: Draft[] = []): Draft {
  return { tag, attributes: { XMLID: xmlid, ...attributes }, children };
}

export function adder(xmlid: string, attributes: Attributes = {}): Draft {
  return draft("ADDER", xmlid, attributes);
}

/** An adder that is bought in levels, at so many points each. */
export function levelAdder(xmlid: string, levels: number, points: number): Draft[] {
  return levels > 0 ? [adder(xmlid, { BASECOST: 0, LEVELS: levels, LVLCOST: points, LVLVAL: 1 })] : [];
}

export function xmlidOf({ attributes }: Draft): string {
  return String(attributes.XMLID);
}

export function toElement({ tag, attributes, children }: Draft): Element {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  const texts = Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
  return new XmlElement(tag, texts, children.map(toElement));
}
