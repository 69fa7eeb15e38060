/** The whole of a character, for paper. */
import type { Character } from "../../rules/character/character";
import { powerState } from "../../rules/character/current";
import { modifierLabel } from "../modifiers";
import type { Translate } from "../text";
import { characterSummary } from "./character";
import type { CurrentValue } from "./current-values";
import type { ItemRow } from "./item-row";
import { LIST_KEYS } from "./lists";
import { playView, type SheetViewer } from "./play";
import { itemRows, notesById } from "./rows";

export interface PrintView {
  summary: string;
  /** Each has room for a pencil beside its maximum. */
  pools: { label: string; full: number }[];
  /** Its Phases, and its takedown. */
  remarks: string[];
  groups: { title: string; values: (CurrentValue & { roll?: string })[] }[];
  lists: { title: string; rows: ItemRow[] }[];
  notes: string;
}

/** A row leaves out the modifiers that change only the price, and paper has no item's sheet to find them on. */
function fullDetail(t: Translate, character: Character, { id, detail = "" }: ItemRow): string {
  const modifiers = powerState(character, id)?.build.modifiers ?? [];
  const priced = modifiers.filter(
    ({ from, leftToGm, definition }) => from === "" && !leftToGm && definition?.priceOnly,
  );
  const labels = priced.map((modifier) => modifierLabel(t, modifier, undefined, character.ruleset.edition));
  return [detail, ...labels].filter((text) => text !== "").join(" · ");
}

export function printView(t: Translate, character: Character, actorName: SheetViewer["actorName"]): PrintView {
  const { pools, phase, takedown, stats, current } = playView(t, character, { own: false, isGM: false }, null);
  const rolls = new Map(stats.characteristics.map(({ label, roll }) => [label, roll?.needs]));
  const perception = stats.characteristics.filter(({ value }) => value === "");
  const rows = itemRows(t, character, actorName);
  const notes = notesById(character);
  return {
    summary: characterSummary(t, character.stored),
    pools,
    remarks: [phase?.text ?? "", takedown ?? ""].filter((text) => text !== ""),
    groups: current.groups.map(({ key, title, values }) => ({
      title,
      values: [
        ...values,
        ...(key === "characteristics" ? perception.map(({ label }) => ({ label, value: "", working: "" })) : []),
      ].map((value) => ({ ...value, roll: rolls.get(value.label) })),
    })),
    lists: LIST_KEYS.filter((key) => rows[key].length > 0).map((key) => ({
      title: t(`sheet.list.${key}`),
      rows: rows[key].map((row) => ({ ...row, detail: fullDetail(t, character, row), note: notes.get(row.id),
 // Where its levels are is a matter of the moment.
 cost: key === "levels" ? "" : row.cost })),
    })),
    notes: character.stored.notes.trim(),
  };
}
