/** A character's items, a line each. */
import { powerOf } from "../../rules/character/attacks";
import type { Character, Owned } from "../../rules/character/character";
import { checkNeeds } from "../../rules/character/checks";
import { currentOf, powerState } from "../../rules/character/current";
import { distinctName } from "../../rules/character/distinct-name";
import { levelsWarnings } from "../../rules/character/item-warnings";
import { combatLevels, levelsAreOn, placementOf } from "../../rules/character/levels";
import { maneuverUseOf } from "../../rules/character/maneuver-uses";
import type { OwnedPower } from "../../rules/character/owned-powers";
import type { Edition } from "../../rules/core/ruleset";
import { formatDice } from "../../rules/dice/dice";
import { adjustedDice, dcsThatFit, fullLevel } from "../../rules/powers/level";
import { isBlow } from "../../rules/powers/maneuvers";
import { readModifiers } from "../../rules/powers/modifiers/stored";
import type { StoredFramework, StoredLevels, StoredManeuver, StoredTrait } from "../../rules/powers/stored";
import type { CostLabel } from "../campaign/points";
import { traitRollButtons } from "../campaign/trait-rolls";
import { when } from "../fields";
import { placedLevelsText } from "../levels";
import { modifierLabel } from "../modifiers";
import type { NameOf } from "../power-fields";
import type { Translate } from "../text";
import type { ItemRow } from "./item-row";
import { beyondName } from "./power-names";
import { powerRow } from "./power-rows";
import { frameworkSummary } from "./power-summaries";
import { levelsSummary, maneuverSummary, skillSummary, traitSummary } from "./summaries";

export function maneuverRow(t: Translate, character: Character, item: Owned<StoredManeuver>): ItemRow {
  const use = maneuverUseOf(character, item.id);
  const row: ItemRow = { ...item, use: use ? "attack" : "edit", kind: "", detail: maneuverSummary(t, item.system) };
  const power =
    use && !item.system.ranged && isBlow(use.maneuver) ? powerOf(character, use.attack, use.maneuver) : null;
  if (!use || !power || typeof power === "string") return row;
  const { edition } = character.ruleset;
  const level = fullLevel(power, edition);
  const dice = adjustedDice(power, level, 0, dcsThatFit(power, level, edition, use.maneuver.dcs));
  return { ...row, dice: formatDice(dice), cost: t("count.end", { count: level.end }) };
}

function frameworkRow(t: Translate, item: Owned<StoredFramework>, nameOf: NameOf, edition: Edition): ItemRow {
  const { modifiers, active } = item.system;
  const labels = readModifiers(modifiers).map((modifier) => modifierLabel(t, modifier, nameOf, edition));
  return {
    ...item,
    use: "edit",
    kind: frameworkSummary(t, item.system),
    detail: labels.join(" · "),
    toggle: { active },
  };
}

/** An import's notes often begin with the item's name as a label, which is left out. */
function noteOf({ name, system }: Owned<{ notes: string }>): string {
  const notes = system.notes.trim();
  const isLabelled = notes.startsWith(name) && /^([:;\n]|$)/.test(notes.slice(name.length));
  return isLabelled ? beyondName(notes, name) : notes;
}

export function notesById({ items }: Character): Map<string, string> {
  const all: Owned<{ notes: string }>[] = Object.values(items).flat();
  return new Map(all.map((item) => [item.id, noteOf(item)]));
}

function traitButtons(t: Translate, trait: StoredTrait): ItemRow["buttons"] {
  return [...when(trait.unluck > 0, { use: "luck", label: t("sheet.roll.unluck") }), ...traitRollButtons(t, trait)];
}

function combatLevelsRow(t: Translate, character: Character, item: Owned<StoredLevels>): ItemRow {
  const [warning] = levelsWarnings(item.system, character).filter(({ code }) => code !== "unknownWord");
  const placed =
    item.system.buys === "any" ? placedLevelsText(t, [placementOf(character, item)], "sheet.levelsPlaced") : "";
  return {
    ...item,
    use: "edit",
    kind: levelsSummary(t, item.system),
    cost: levelsAreOn(character) ? placed : t("sheet.off"),
    trouble: warning && t(`itemWarning.${warning.code}`, warning.values),
  };
}

export type ListKey =
  | "attacks"
  | "bonuses"
  | "maneuvers"
  | "defenses"
  | "movement"
  | "levels"
  | "powers"
  | "skills"
  | "frameworks"
  | "traits"
  | "complications";

function listOf({ type, system }: OwnedPower): ListKey {
  if (type === "attack") return system.kind === "other" ? "powers" : "attacks";
  return ({ defense: "defenses", movement: "movement", power: "powers" } as const)[type];
}

function rowsByList(t: Translate, character: Character, nameOf: NameOf): Record<ListKey, ItemRow[]> {
  const { items } = character;
  const plain = (item: Owned<unknown>, kind: string): ItemRow => ({ ...item, use: "edit", kind });
  const traits = (complications: boolean): ItemRow[] =>
    items.trait
      .filter(({ system }) => system.extra.dcs <= 0 && (system.category === "complication") === complications)
      .map((item) => ({
        // The heading of their list says that they are complications.
        ...plain(item, beyondName(traitSummary(t, item.system), complications ? t("category.complication") : "")),
        note: noteOf(item),
        buttons: traitButtons(t, item.system),
      }));
  const powers = (key: ListKey): ItemRow[] =>
    currentOf(character)
      .powers.filter(({ item }) => listOf(item) === key)
      .map((state) => ({
        ...powerRow(t, character, state, nameOf),
        // Only its notes say what such a power does.
        note: "kind" in state.item.system && state.item.system.kind === "other" ? noteOf(state.item) : "",
      }));
  const inCombat = combatLevels(character);
  return {
    attacks: powers("attacks"),
    bonuses: items.trait
      .filter(({ system }) => system.extra.dcs > 0)
      .map((item) => ({ ...plain(item, traitSummary(t, item.system)), toggle: { active: item.system.active } })),
    powers: powers("powers"),
    maneuvers: items.maneuver.map((item) => maneuverRow(t, character, item)),
    defenses: powers("defenses"),
    movement: powers("movement"),
    levels: inCombat.map((item) => combatLevelsRow(t, character, item)),
    skills: [
      ...items.skill.map((item): ItemRow => {
        const dice = `${checkNeeds(character, item.id, "half")?.value ?? 0}-`;
        return { ...plain(item, skillSummary(t, item.system)), use: "roll", dice };
      }),
      ...items.levels
        .filter((item) => !inCombat.includes(item))
        .map((item) => plain(item, levelsSummary(t, item.system))),
    ],
    frameworks: items.framework.map((item) => frameworkRow(t, item, nameOf, character.ruleset.edition)),
    traits: traits(false),
    complications: traits(true),
  };
}

/** `actorName` names the actor that a power places, where the reader may know it. */
export function itemRows(
  t: Translate,
  character: Character,
  actorName?: (uuid: string) => string | undefined,
  costs?: ReadonlyMap<string, CostLabel>,
): Record<ListKey, ItemRow[]> {
  const nameOf: NameOf = (type, id) => (type === "item" ? powerState(character, id)?.item.name : actorName?.(id));
  const ofTypes: Owned<{ favourite: boolean }>[][] = Object.values(character.items);
  const common = new Map(
    ofTypes.flatMap((items) =>
      items.map((item) => [item.id, { name: distinctName(item, items), favourite: item.system.favourite }] as const),
    ),
  );
  const lists = rowsByList(t, character, nameOf);
  for (const row of Object.values(lists).flat()) {
    const rest = beyondName(row.kind, row.name);
    Object.assign(
      row,
      { kind: row.detail && rest !== "" ? row.kind : rest, points: costs?.get(row.id) },
      common.get(row.id),
    );
  }
  return lists;
}
