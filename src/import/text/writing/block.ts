/** The layout of a copied character: a table of characteristics, and then its lists with their costs. */
import { COMBAT_VALUES } from "../../../rules/character/characteristics";
import { asBought, workedOutCost } from "../../../rules/character/costs";
import { experienceOf } from "../../../rules/character/experience";
import type { StoredCharacter } from "../../../rules/character/stored";
import { isOneOf } from "../../../rules/core/one-of";
import type { Edition } from "../../../rules/core/ruleset";
import { table } from "../../entry";
import type { Stats } from "../../result";
import { rowsOf, tidyLine } from "../layout/rows";
import { outsideBrackets } from "../wording/words";
import { itemText, type NamedItem } from "./items";
import { distanceText } from "./words";

export type OwnedItem = NamedItem & { id: string };

const LISTS = ["Powers", "Martial Arts", "Skills", "Perks", "Talents", "Complications"] as const;

const TRAIT_LISTS = table<Row["list"]>({
  power: "Powers",
  equipment: "Powers",
  perk: "Perks",
  talent: "Talents",
  complication: "Complications",
});

interface Row {
  item: OwnedItem;
  list: (typeof LISTS)[number];
  /** With a slot's mark, or "?" where it is not known. */
  cost: string;
  workedOut: number | null;
  text: string;
}

export interface Block {
  name: string;
  edition: Edition;
  stats: Stats;
  system: StoredCharacter;
  rows: Row[];
  footer: string;
}

/** Without whatever the reader would take for markup. A name that this changes is restored by a detail. */
export function plainText(text: string): string {
  const plain = tidyLine(rowsOf(text.replace(/[{}<>]/g, "")).join(" "));
  return outsideBrackets(`${plain}.`).endsWith(".") ? plain : tidyLine(plain.replace(/[()[\]]/g, " "));
}

function listOf({ type, system }: NamedItem): Row["list"] {
  if (type === "maneuver") return "Martial Arts";
  if (type === "skill" || type === "levels") return "Skills";
  return type === "trait" ? (TRAIT_LISTS.get(system.category) ?? "Skills") : "Powers";
}

/** Each framework or list is followed by its powers, which are numbered. */
export function itemRows(items: readonly OwnedItem[], edition: Edition, stats: Stats): Row[] {
  const frameworks = items.flatMap((item) => (item.type === "framework" ? item : []));
  const writing = { edition, stats, names: new Map(items.map(({ id, name }) => [id, name])) };
  const parentOf = ({ system }: OwnedItem): (typeof frameworks)[number] | undefined =>
    "framework" in system
      ? (frameworks.find(({ id }) => id === system.framework) ?? frameworks.find(({ id }) => id === system.list))
      : undefined;
  const markOf = (item: OwnedItem): string => {
    if (parentOf(item)?.system.kind !== "multipower" || !("fixed" in item.system)) return "";
    return (edition === 5 ? "um" : "fv").charAt(item.system.fixed ? 0 : 1);
  };
  const rowOf = (item: OwnedItem, number = ""): Row => {
    const workedOut = workedOutCost(asBought(item, edition, stats.str ?? 10), edition, frameworks);
    const cost = item.system.cost ?? workedOut;
    return {
      item,
      list: listOf(item),
      cost: cost === null ? "?" : String(cost) + markOf(item),
      workedOut,
      text: plainText(number + itemText(item, writing)),
    };
  };
  const rows = items
    .filter((item) => !parentOf(item))
    .flatMap((item) => [
      rowOf(item),
      ...items.filter((each) => parentOf(each) === item).map((slot, at) => rowOf(slot, `${String(at + 1)}) `)),
    ]);
  return LISTS.flatMap((list) => rows.filter((row) => row.list === list));
}

const COST_WIDTH = 5;

function line(first: string, rest: string): string {
  return `${first.padEnd(COST_WIDTH)} ${rest}`;
}

export function blockText({ name, edition, stats, system, rows, footer }: Block): string {
  const characteristics = Object.entries(stats)
    .filter(([key]) => edition === 6 || !isOneOf(COMBAT_VALUES, key))
    .map(([key, value]) => line(String(value), key.toUpperCase()));
  const lists = LISTS.flatMap((list) => {
    const own = rows.filter((row) => row.list === list).map(({ cost, text }) => line(cost, text));
    return own.length > 0
      ? [[line("Cost", list === "Complications" && edition === 5 ? "Disadvantages" : list), ...own]]
      : [];
  });
  const experience = experienceOf(system.experience);
  const end = [
    ...(system.points.base === null ? [] : [`Base Points: ${String(system.points.base)}`]),
    ...(experience > 0 ? [`Experience: ${String(experience)}`] : []),
    `Segment Twelve, ${String(edition)}th edition${footer}`,
  ];
  const table = [line("Val", "Char"), ...characteristics, `Running: ${distanceText(system.running, edition)}`];
  return `${[[`Name: ${name}`], table, ...lists, end].map((part) => part.join("\n")).join("\n\n")}\n`;
}
