import { type Character, tierOf } from "../../rules/character/character";
import { powerState } from "../../rules/character/current";
import type { StoredCharacter } from "../../rules/character/stored";
import { isExtra } from "../../rules/character/tiers";
import type { Clock } from "../../rules/state/clock";
import type { Access } from "../access";
import { type Field, fieldMaker, when } from "../fields";
import { type TooltipView, tooltipView } from "../lasting-effects";
import type { NameOf } from "../power-fields";
import type { Translate } from "../text";
import { type BuildView, buildView, mayBeOffGuard } from "./build";
import { notingPlay } from "./in-play";
import type { ItemRow } from "./item-row";
import { type PlayView, playView, type SheetViewer } from "./play";
import { itemRows, type ListKey } from "./rows";
import { tierField } from "./tier";

export type SheetLayout = "full" | "extra" | "object";

interface Addable {
  type: string;
  label: string;
}

interface ItemLists {
  lists: { key: ListKey; title: string; hint: string; addable: Addable[]; rows: ItemRow[] }[];
  /** The buttons at the foot of the page, for what has none in a heading. */
  addable: Addable[];
}

export interface CharacterView extends PlayView, BuildView {
  layout: SheetLayout;
  identity: Field[];
  expecting: Field[];
  play: ItemLists;
  abilities: ItemLists;
  notes: string;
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

export function sheetLayoutOf(stored: StoredCharacter): SheetLayout {
  return stored.inanimate ? "object" : isExtra(tierOf(stored)) ? "extra" : "full";
}

/** Fields are for editing, so they hold `source`, the character's data before any effect, power, Drain or Aid. */
export function characterView(
  t: Translate,
  character: Character,
  viewer: SheetViewer,
  clock: Clock | null,
  source: StoredCharacter = character.stored,
): CharacterView {
  const { stored } = character;
  const layout = sheetLayoutOf(stored);
  const play = playView(t, character, viewer, clock);
  const nameOf: NameOf = (type, id) =>
    type === "item" ? powerState(character, id)?.item.name : viewer.actorName?.(id);
  const rows = itemRows(t, character, nameOf);

  const isShown = (key: ListKey): boolean => rows[key].length > 0 || (key === "maneuvers" && play.acts && viewer.own);
  const hasButton = (key: ListKey): boolean => layout === "full" && isShown(key);
  const adding = (type?: string): Addable[] => (type ? [{ type, label: t(`sheet.add.${type}`) }] : []);
  const listsOf = (page: Page): ItemLists => ({
    lists: page
      .filter(([key]) => isShown(key))
      .map(([key, type]) => ({
        key,
        title: t(`sheet.list.${key}`),
        hint: key === "attacks" && viewer.own ? t("sheet.dragHint") : "",
        addable: hasButton(key) ? adding(type) : [],
        rows: rows[key],
      })),
    addable: page.flatMap(([key, type]) => (hasButton(key) ? [] : adding(type))),
  });

  const noted = notingPlay(t, source, character);
  const { primaries, figured, details, traits } = buildView(t, character, source);
  const expecting = fieldMaker(t).checkbox("expectingFight", source.expectingFight);

  return {
    ...play,
    layout,
    primaries: primaries.map(noted),
    figured: figured.map(noted),
    details: details.map(noted),
    traits: traits.map(noted),
    identity: when(layout !== "object", noted(tierField(t, source))),
    expecting: when(mayBeOffGuard(character), noted(expecting)),
    play: listsOf(layout === "full" ? PLAY : STAT_BLOCK),
    abilities: listsOf(ABILITIES),
    notes: source.notes,
  };
}

/** All that someone with limited rights is told. */
export function limitedView(t: Translate, character: Character, access: Access): Pick<TooltipView, "tier" | "foci"> {
  const { tier, foci } = tooltipView(t, character, access);
  return { tier, foci: character.statuses.includes("invisible") ? [] : foci };
}
