/** Which of a character's items each tab lists, the favourites, and what the filter finds. */
import { when } from "../fields";
import type { Translate } from "../text";
import type { ItemRow } from "./item-row";
import type { ListKey } from "./rows";

interface Addable {
  type: string;
  label: string;
}

interface ItemList {
  key: ListKey | "favourites";
  title: string;
  hint?: string;
  addable?: Addable[];
  rows: ItemRow[];
  /** The standard maneuvers, which are no items. */
  standard?: StandardManeuver[];
  /** It has the button for a skill that the character lacks. */
  untrained?: boolean;
}

export interface StandardManeuver {
  key: string;
  label: string;
}

interface ItemLists {
  lists: ItemList[];
  /** The buttons at the foot of the page, for what has none in a heading. */
  addable: Addable[];
}

export interface ListsView {
  play: ItemLists;
  abilities: ItemLists;
  /** What the filter finds on both tabs. Null while it is blank. */
  found: ItemLists | null;
}

interface ListOptions {
  /** A stat block has no room for buttons in its headings. */
  statBlock: boolean;
  own: boolean;
  acts: boolean;
  standard: StandardManeuver[];
  filter: string;
}

/** Each list, and the type of item that its button adds. */
type Page = readonly (readonly [ListKey, string?])[];

const ACTIVE_LISTS: Page = [["attacks", "attack"], ["powers", "power"], ["bonuses"]];
const MANEUVERS: Page = [["maneuvers", "maneuver"]];
const PASSIVE_LISTS: Page = [
  ["defenses", "defense"],
  ["movement", "movement"],
  ["levels", "levels"],
];
const PLAY: Page = [...ACTIVE_LISTS, ...MANEUVERS, ...PASSIVE_LISTS];
/** An extra is hit far more often than it grabs. */
const STAT_BLOCK: Page = [...ACTIVE_LISTS, ...PASSIVE_LISTS, ...MANEUVERS];
const ABILITIES: Page = [["skills", "skill"], ["frameworks", "framework"], ["traits", "trait"], ["complications"]];

/** Every list, in the order of a full sheet. */
export const LIST_KEYS = [...PLAY, ...ABILITIES].map(([key]) => key);

/** Without letter case or accents. */
function folded(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

function isShown({ rows, standard = [], untrained = false }: ItemList): boolean {
  return untrained || rows.length + standard.length > 0;
}

/** Each word must be somewhere in a row or in the title of its list. */
function filtered({ key, title, rows, standard = [] }: ItemList, filter: string): ItemList {
  const words = folded(filter).split(/\s+/);
  const matches = (...texts: (string | null | undefined)[]): boolean => {
    const all = folded([title, ...texts].join(" "));
    return words.every((word) => all.includes(word));
  };
  return {
    key,
    title,
    rows: rows.filter((row) => matches(row.name, row.kind, row.detail, row.dice, row.note, row.leftToGm)),
    standard: standard.filter(({ label }) => matches(label)),
  };
}

export function listsView(t: Translate, rows: Record<ListKey, ItemRow[]>, options: ListOptions): ListsView {
  const { statBlock, own, acts, standard, filter } = options;
  const listOf = (key: ListKey): ItemList => ({
    key,
    title: t(`sheet.list.${key}`),
    hint: key === "attacks" && own ? t("sheet.dragHint") : "",
    rows: rows[key],
    standard: key === "maneuvers" && own ? standard : [],
    untrained: key === "skills" && own && acts,
  });
  const hasButton = (key: ListKey): boolean => !statBlock && isShown(listOf(key));
  const adding = (type?: string): Addable[] => (type ? [{ type, label: t(`sheet.add.${type}`) }] : []);
  const pageOf = (page: Page): ItemLists => ({
    lists: page.map(([key, type]) => ({ ...listOf(key), addable: hasButton(key) ? adding(type) : [] })).filter(isShown),
    addable: page.flatMap(([key, type]) => (hasButton(key) ? [] : adding(type))),
  });

  const play = pageOf(statBlock ? STAT_BLOCK : PLAY);
  const favourites: ItemList = {
    key: "favourites",
    title: t("sheet.list.favourites"),
    rows: LIST_KEYS.flatMap((key) => rows[key].filter(({ favourite }) => favourite)),
  };
  return {
    play: { ...play, lists: [...when(isShown(favourites), favourites), ...play.lists] },
    abilities: pageOf(ABILITIES),
    found:
      filter.trim() === ""
        ? null
        : { lists: LIST_KEYS.map((key) => filtered(listOf(key), filter)).filter(isShown), addable: [] },
  };
}
