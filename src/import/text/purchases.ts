/** Reads a stat block's lines in order, into the sections of a Hero Designer file. */
import { addUp } from "../../rules/core/total";
import { readEntry, table } from "../entry";
import { keyOf } from "../names";
import { attackKindFor } from "../registered";
import type { Line } from "./layout/line";
import { costOfDraft, repriced, usesEnd } from "./prices";
import { asSlot, inheritedBy, type OpenFramework, type Slot, withoutRepeats } from "./slots";
import { withoutDetails } from "./wording/details";
import { type Doubt, draft, type Draft, type Owner, toElement, xmlidOf } from "./wording/draft";
import { addedStrIn, extraDcsIn } from "./wording/maneuvers";
import { readModifier } from "./wording/modifiers";
import { type ReadPower, unreadAdders } from "./wording/powers";
import { type Printed, stripCost } from "./wording/printed";
import { type Context, LONGEST_LINE, readLine, type ReadLine } from "./wording/purchase";

/** One line as a purchase. */
export interface Listed {
  /** The line's place among all the lines, which is its purchase's ID. */
  at: number;
  /** The section of a file that it goes in. */
  section: string;
  purchase: Draft;
  /** The line without its cost. */
  text: string;
  printed: Printed;
  doubts: Doubt[];
  isUnderstood: boolean;
}

const SECTIONS = table({
  SKILL: "SKILLS",
  MANEUVER: "MARTIALARTS",
  EXTRADC: "MARTIALARTS",
  PERK: "PERKS",
  TALENT: "TALENTS",
  DISAD: "DISADVANTAGES",
});

/** A bare "0 END" on a power that costs none is the END column, and no advantage. */
function isEndColumn(modifier: Draft, { parts, modifiers }: ReadPower, { edition }: Owner): boolean {
  const isFree = modifiers.some((each) => xmlidOf(each) === "CHARGES") || !parts.some((part) => usesEnd(part, edition));
  return isFree && /^0 END$/i.test(String(modifier.attributes.ALIAS)) && modifier.attributes.BASECOST === undefined;
}

function draftsOf(power: ReadPower, open: OpenFramework | null, owner: Owner): Draft[] {
  const bought = power.modifiers.filter((each) => !isEndColumn(each, power, owner));
  const modifiers = open ? withoutRepeats(bought, open.framework) : bought;
  return power.parts.map((part, at) => ({
    ...part,
    attributes: {
      ...part.attributes,
      NAME: power.name && at > 0 ? `${power.name}: ${String(part.attributes.ALIAS)}` : power.name,
    },
    children: [...part.children, ...(at === 0 ? unreadAdders(power.unread) : []), ...modifiers],
  }));
}

/** A number in square brackets is the charges, unless the line has those or it is the END. */
function withBracketed(
  part: Draft,
  printed: Printed,
  inherited: readonly Draft[],
  owner: Owner,
): { part: Draft; doubts: Doubt[] } {
  const { bracketed: count } = printed;
  const hasCharges = [...part.children, ...inherited].some((each) => xmlidOf(each) === "CHARGES");
  if (!count || hasCharges || count === costOfDraft(part, [], owner.edition).end) return { part, doubts: [] };
  const { modifier } = readModifier(`${String(count)} Charges`, owner);
  return { part: { ...part, children: [...part.children, modifier] }, doubts: [["takenAsCharges", { count }]] };
}

function slotOf(parts: readonly Draft[], printed: Printed, open: OpenFramework, { edition }: Owner): Slot | null {
  const [first] = parts;
  if (!first) return null;
  const cost = costOfDraft(first, inheritedBy(first.children, open.framework), edition);
  const isAttack = attackKindFor(readEntry(toElement(first))) !== undefined;
  return asSlot(open, printed, cost, costOfDraft(first, [], edition).realCost, isAttack);
}

/** Takes the lines one by one, and remembers the framework that the next power may belong to. */
class Reading {
  readonly listed: Listed[] = [];
  private open: OpenFramework | null = null;

  constructor(private readonly context: Context) {}

  private powers(powers: readonly ReadPower[], printed: Printed, at: number): Pick<Listed, "purchase" | "doubts"> {
    const { context } = this;
    // A 4th-edition price changes what a slot would cost, and the END or the active points show it.
    const asPriced = (part: Draft): Draft =>
      repriced(part, { printed, inherited: [], edition: context.edition, isSlot: true, trust: null }).power;
    const weighed = powers.flatMap((power) => draftsOf(power, this.open, context));
    const slot = this.open && slotOf(weighed.map(asPriced), printed, this.open, context);
    const open = slot && this.open;
    this.open = open;
    open?.slots.push(printed);
    const parts = powers.flatMap((power) => draftsOf(power, open, context));
    const unread = powers.flatMap((power) => power.unread);
    const doubts: Doubt[] = powers.flatMap((power) => power.doubts);
    if (unread.length > 0 && !powers[0]?.openPrice) doubts.push(["unread", { text: unread.join(", ") }]);
    if (slot?.isGuess) doubts.push(["takenAsSlot", { name: open?.name ?? "" }]);
    if (printed.slot && !slot) doubts.push(["noFramework"]);
    const place = {
      PARENTID: open?.id,
      ULTRA_SLOT: slot?.fixed && open?.framework.tag === "MULTIPOWER" ? "Yes" : undefined,
    };

    const [only] = parts;
    if (!only || parts.length > 1) {
      const children = parts.map((part, index) => ({
        ...part,
        attributes: { ...part.attributes, ID: `${String(at)}.${String(index)}` },
      }));
      return { purchase: draft("POWER", "COMPOUNDPOWER", place, children), doubts };
    }
    const charged = withBracketed(only, printed, open?.framework.children ?? [], context);
    const priced = repriced(charged.part, {
      printed,
      inherited: open ? inheritedBy(only.children, open.framework) : [],
      edition: context.edition,
      isSlot: printed.slot !== undefined || (open !== null && open.framework.tag !== "LIST"),
      trust: powers[0]?.openPrice ? "openPrice" : unread.length > 0 ? "unread" : null,
    });
    return {
      purchase: { ...priced.power, attributes: { ...priced.power.attributes, ...place } },
      doubts: [...doubts, ...charged.doubts, ...priced.doubts],
    };
  }

  /** One that prints an END has a switch that pays it. Any other is only text. */
  private unknown({ text, printed }: ReadLine): Draft {
    const { open } = this;
    const isSlot = open !== null && (printed.slot ?? printed.number) !== undefined;
    const points = printed.end || isSlot ? (printed.activePoints ?? 10 * (printed.end ?? printed.cost ?? 0)) : 0;
    return draft("POWER", "CUSTOMPOWER", {
      ALIAS: text,
      BASECOST: points,
      END: printed.end ? "Yes" : undefined,
      PARENTID: isSlot ? open.id : undefined,
    });
  }

  private purchaseOf(read: ReadLine, at: number): Pick<Listed, "purchase" | "doubts"> {
    const { bought, printed } = read;
    if (bought.is === "powers") return this.powers(bought.powers, printed, at);
    if (bought.is === "unknown") return { purchase: this.unknown(read), doubts: [] };
    if (bought.is === "other") return bought;
    this.open = { ...bought, id: String(at), slots: [] };
    if (bought.framework.tag === "MULTIPOWER") this.context.multipower = bought.name;
    return { purchase: bought.framework, doubts: bought.doubts };
  }

  add({ text: line, section, costed = false, under, isProse }: Line, at: number): void {
    const read = readLine(withoutDetails(line), section, costed, this.context);
    const { purchase, doubts } = this.purchaseOf(read, at);
    const end = read.printed.end ?? (read.bought.is === "powers" ? read.bought.powers[0]?.end : undefined);
    // A perk or a talent is only text, so any will do.
    const isText = /^CUSTOM(?:PERK|TALENT)$/.test(xmlidOf(purchase)) || read.bought.is === "unknown";
    const isUnderstood = read.bought.is !== "unknown" || under !== undefined;
    this.listed.push({
      at,
      section:
        (isText ? under : undefined) ??
        SECTIONS.get(purchase.tag) ??
        (isUnderstood || section === "powers" ? "POWERS" : "OTHER"),
      purchase: { ...purchase, attributes: { ...purchase.attributes, ID: at } },
      text: read.text,
      printed: { ...read.printed, end },
      doubts: isProse ? [["fromProse"], ...doubts] : doubts,
      isUnderstood,
    });
  }
}

/** Gives each Linked the ID of the power that it names, by its name or by what it is. */
function link(listed: readonly Listed[]): void {
  const named = listed
    .toReversed()
    .flatMap(({ purchase: { attributes }, at }) =>
      [attributes.ALIAS, attributes.NAME].map((name) => [keyOf(String(name ?? "")), at] as const),
    );
  const ids = new Map(named.filter(([name]) => name !== ""));
  const linked = listed.flatMap(({ purchase }) => purchase.children.filter((each) => xmlidOf(each) === "LINKED"));
  for (const { attributes } of linked)
    attributes.LINKED_ID = ids.get(keyOf(String(attributes.INPUT ?? "").replace(/^to /i, "")));
}

/** A line that has been corrected to nothing is left out. */
export function isBought({ section, text }: Line): boolean {
  return text !== "" && (section === "powers" || section === "skills" || section === "complications");
}

export function readPurchases(lines: readonly Line[], owner: Owner): Listed[] {
  const texts = lines
    .filter(isBought)
    .map(({ text, costed = false }) => stripCost(text, costed).text.slice(0, LONGEST_LINE));
  const extraDcs = addUp(texts.map((text) => extraDcsIn(text) ?? 0));
  const reading = new Reading({ ...owner, extraDcs, addedStr: addUp(texts.map(addedStrIn)), multipower: "" });
  for (const [at, line] of lines.entries()) if (isBought(line)) reading.add(line, at);
  link(reading.listed);
  return reading.listed;
}

/** Every power among them, with each part of a compound one. */
export function powersAmong(listed: readonly Listed[]): Draft[] {
  return listed.flatMap(({ purchase }) => (xmlidOf(purchase) === "COMPOUNDPOWER" ? purchase.children : purchase));
}

/** A Hero Designer file's CHARACTER. `others` are its sections besides the purchases. */
export function characterDraft(listed: readonly Listed[], { edition }: Owner, others: readonly Draft[]): Draft {
  const sections = [...new Set(listed.map(({ section }) => section))].map((tag): Draft => {
    const members = listed.filter(({ section }) => section === tag);
    return { tag, attributes: {}, children: members.map(({ purchase }) => purchase) };
  });
  return {
    tag: "CHARACTER",
    attributes: { TEMPLATE: `builtIn.Superheroic${edition === 6 ? "6E" : ""}.hdt` },
    children: [...others, ...sections],
  };
}
