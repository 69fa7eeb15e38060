/** From the bytes of a Hero Designer file to a character and a report. */
import { characteristicsOf } from "../rules/character/current";
import { DEFAULT_CHARACTER, type StoredCharacter } from "../rules/character/stored";
import { STORED_LIMITS } from "../rules/core/limits";
import { addUp } from "../rules/core/total";
import { formatDice } from "../rules/dice/dice";
import type { StoredDefense } from "../rules/powers/stored";
import { KG_PER_POUND, notesOf, portraitOf } from "./biography";
import { impliedItems, isAlive, storedCharacteristics } from "./characteristics";
import { editionUnitsToMetres } from "./conversion";
import { addEgo } from "./defenses";
import { entryText, shortLabelOf } from "./describe";
import { diceOf } from "./dice";
import { badNumbers, type Entry, numberAt, readEntry, words } from "./entry";
import type { Failure } from "./failure";
import { attachLevels } from "./levels";
import { shareOutDcs } from "./maneuvers";
import { type Purchase, readPurchases, shortName } from "./purchases";
import { Remarks } from "./remarks";
import { takeOwnDefense } from "./resistance";
import type { Imported, ImportedItem, ImportLine, PricedPower, Say, Stats } from "./result";
import { CHARACTERISTICS, statsOf } from "./stats";
import { attachTalents } from "./talents";
import { readTemplate, type Template } from "./template";
import { isOwnItem, isPower, convert, type Converted } from "./convert";
import { attribute, childOf, childrenOf, type Element, hasUnreadableLetters, readXml } from "./xml";

const NOT_STORED = words("COM SIZE BASESIZE");

/** A list is only a heading, which its members' notes name. One that says more, or heads nothing, is kept. */
function withoutHeadings(purchases: readonly Purchase[]): Purchase[] {
  const parents = new Set(purchases.map(({ parent }) => parent));
  return purchases.filter((each) => {
    if (each.tag !== "LIST" || each.notes || each.modifiers.length + each.adders.length > each.inherited.length)
      return true;
    return (each.name || each.alias) !== "" && !parents.has(each);
  });
}

function linkFrameworks(all: readonly Converted[]): void {
  const keys = new Map(all.map(({ item, conversion }) => [conversion.purchase, item.key]));
  for (const { item, conversion } of all) {
    const { framework } = conversion.purchase;
    if (framework && "framework" in item.system) item.system.framework = keys.get(framework) ?? "";
  }
}

function pricedPowers({ item, conversion: { purchase, edition, cost } }: Converted): PricedPower[] {
  if (!isPower(purchase) || purchase.tag === "LIST") return [];
  const { id, compound, siblings } = purchase;
  const dice = diceOf(purchase, edition);
  const { activePoints, realCost, end, charges } = cost;
  const row = { key: item.key, dice: dice && formatDice(dice), activePoints, realCost, end, charges };
  const name = purchase.name || (compound?.name ? compound.title : purchase.title);
  // A compound power is printed with its first part's numbers.
  const whole = compound && siblings[0] === purchase && purchase.name && compound.name;
  return [...(whole ? [{ ...row, id: compound.id, name: whole }] : []), { ...row, id, name }];
}

function defensesIn(items: readonly ImportedItem[]): StoredDefense[] {
  return items.flatMap((item) => (item.type === "defense" ? [item.system] : []));
}

function weights(root: Element, template: Template, purchases: readonly Purchase[], stats: Stats) {
  const carried = purchases.filter((each) => each.section === "EQUIPMENT" && each.carried);
  const pounds = [...new Set(carried.map((each) => each.compound ?? each))].map(
    ({ element }) => numberAt(element, "WEIGHT") * Math.max(1, numberAt(element, "QUANTITY")),
  );
  const own = numberAt(childOf(root, "CHARACTER_INFO"), "WEIGHT") * KG_PER_POUND;
  const { max } = STORED_LIMITS.load;
  const mass = template.kind === "base" ? max : template.kind === "vehicle" ? 100 * 2 ** (stats.size ?? 0) : own;
  const kilograms = (value: number): number => Math.round(Math.max(0, Math.min(max, value)));
  return { mass: kilograms(mass) || DEFAULT_CHARACTER.mass, load: kilograms(addUp(pounds) * KG_PER_POUND) };
}

/** Characteristics that are not stored, or that carry modifiers or notes, are told in the character's notes. */
function oddCharacteristics(bought: readonly Entry[], template: Template, stats: Stats, say: Say) {
  const isStored = ({ what }: Entry): boolean => CHARACTERISTICS.has(what) && !NOT_STORED.has(what);
  const odd = bought.filter((each) => !isStored(each) || each.notes || each.modifiers.length + each.adders.length > 0);
  const texts = odd.map((entry) => {
    const value = CHARACTERISTICS.has(entry.what) ? stats[entry.what.toLowerCase()] : undefined;
    const shown = value === undefined ? entry : { ...entry, levels: 0, input: String(value) };
    return [entryText(shown, template.edition, say), entry.notes].filter(Boolean).join(". ");
  });
  const lines = odd.map((entry): ImportLine => ({
    name: shortLabelOf(entry),
    verdict: "text",
    remarks: [say("remark.inNotes")],
  }));
  return { text: texts.join("\n"), lines };
}

function noteGuesses(root: Element, template: Template, bought: readonly Entry[], remarks: Remarks): void {
  if (hasUnreadableLetters(root)) remarks.guess("unreadableLetters");
  if (template.custom) remarks.guess("customTemplate");
  if (template.inferred) remarks.guess("edition", { edition: template.edition });
  const [str = 0, points = 0] = ["STRAPPEREND", "APPEREND"].map((name) => numberAt(childOf(root, "RULES"), name) || 10);
  if (str !== 10 || points !== 10) remarks.guess("ownEnd", { str, points });
  const [bad] = bought.flatMap(badNumbers);
  if (bad !== undefined) remarks.guess("badNumber", { text: shortName(bad) });
}

function readCharacter(root: Element, say: Say): Imported {
  const template = readTemplate(root);
  const { edition } = template;
  const bought = childrenOf(childOf(root, "CHARACTERISTICS")).map(readEntry);
  const purchases = readPurchases(root);
  const remarks = new Remarks(say);
  noteGuesses(root, template, bought, remarks);

  const stats = statsOf(
    template,
    bought,
    purchases.filter((each) => !isOwnItem(each)),
  );
  const character: StoredCharacter = { ...DEFAULT_CHARACTER, edition, inanimate: !isAlive(template) };
  const context = { edition, stats, character, say };
  const all = withoutHeadings(purchases).map((purchase, index) => convert(purchase, String(index), context));
  linkFrameworks(all);
  attachLevels(all);
  attachTalents(all);
  const typed = all.map(({ item, conversion }) => ({ ...item, conversion }));
  addEgo(typed);
  shareOutDcs(typed, character);

  const { others, tough } = impliedItems(template, bought, stats, remarks, say);
  const resistances = all.filter(
    ({ conversion, item }) => conversion.purchase.what === "DAMAGERESISTANCE" && item.type === "defense",
  );
  for (const { conversion } of resistances) conversion.remarks.guess("madeResistant");
  if (tough.length > 0) remarks.guess("madeResistant");
  const items = all.map(({ item }) => item);
  const own = { ...stats };
  takeOwnDefense(defensesIn([...tough, ...resistances.map(({ item }) => item)]), own, defensesIn(items));

  const odd = oddCharacteristics(bought, template, stats, say);
  const built = {
    ...character,
    ...weights(root, template, purchases, stats),
    characteristics: storedCharacteristics(template, own, remarks),
    running: remarks.fit(editionUnitsToMetres(stats.running ?? 0, edition), STORED_LIMITS.points),
    notes: [notesOf(root, say), odd.text].filter(Boolean).join("\n\n"),
  };
  const { stun, body, end } = characteristicsOf(built);
  const portrait = portraitOf(root);
  const unseen: ImportLine = { name: say("name.portrait"), verdict: "text", remarks: [say("remark.badPortrait")] };
  return {
    name: shortName(attribute(childOf(root, "CHARACTER_INFO"), "CHARACTER_NAME")),
    lineage: shortName(bought[0]?.id ?? ""),
    system: { ...built, stun: { value: stun }, body: { value: body }, end: { value: end } },
    items: [...items, ...tough, ...others],
    portrait: portrait === false ? null : portrait,
    report: [
      remarks.line(say("name.characteristics"), true),
      ...odd.lines,
      ...all.map(({ item, conversion, automated }) => conversion.remarks.line(item.name, automated)),
      ...(portrait === false ? [unseen] : []),
    ],
    printed: {
      own: statsOf(template, bought, []),
      total: statsOf(template, bought, purchases),
      powers: all.flatMap(pricedPowers),
    },
  };
}

/**
 * Reads a Hero Designer file as a character. It never throws: whatever is wrong with the file comes back as a Failure.
 */
export function importCharacter(bytes: Uint8Array, say: Say): Imported | Failure {
  const root = readXml(bytes);
  return "cause" in root ? root : readCharacter(root, say);
}
