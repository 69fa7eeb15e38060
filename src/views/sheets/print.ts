/** The whole of a character, for paper. */
import type { Character } from "../../rules/character/character";
import type { StoredCharacter } from "../../rules/character/stored";
import { sheetPoints } from "../campaign/points";
import type { Translate } from "../text";
import { characterSummary } from "./character";
import type { CurrentValue } from "./current-values";
import type { ItemRow } from "./item-row";
import { LIST_KEYS } from "./lists";
import { playView, type SheetViewer } from "./play";
import { itemRows, notesById } from "./rows";

interface PrintView {
  summary: string;
  /** Each has room for a pencil beside its maximum. */
  pools: { label: string; full: number }[];
  /** Its points, its Phases and its takedown. */
  remarks: string[];
  groups: { title: string; values: (CurrentValue & { roll?: string })[] }[];
  lists: { title: string; rows: ItemRow[] }[];
  notes: string;
}

/** `source` is its data before any Active Effect, which is what its points paid for. */
export function printView(
  t: Translate,
  character: Character,
  actorName: SheetViewer["actorName"],
  source: StoredCharacter,
): PrintView {
  const { pools, phase, takedown, stats, current } = playView(t, character, { own: false, isGM: false }, null);
  const rolls = new Map(stats.characteristics.map(({ label, roll }) => [label, roll?.needs]));
  const perception = stats.characteristics.filter(({ value }) => value === "");
  const { summary, costs } = sheetPoints(t, { stored: source, items: character.items });
  const points = [summary.total, summary.balance, summary.unknown].filter((text) => text !== "").join(", ");
  const rows = itemRows(t, character, actorName, costs);
  const notes = notesById(character);
  return {
    summary: characterSummary(t, character.stored),
    pools,
    remarks: [points, phase?.text ?? "", takedown ?? ""].filter((text) => text !== ""),
    groups: current.groups.map(({ key, title, values }) => ({
      title,
      values: [
        ...values,
        ...(key === "characteristics" ? perception.map(({ label }) => ({ label, value: "", working: "" })) : []),
      ].map((value) => ({ ...value, roll: rolls.get(value.label) })),
    })),
    lists: LIST_KEYS.filter((key) => rows[key].length > 0).map((key) => ({
      title: t(`sheet.list.${key}`),
      rows: rows[key].map((row) => ({
        ...row,
        note: notes.get(row.id),
        // Where its levels are is a matter of the moment.
        cost: key === "levels" ? "" : row.cost,
      })),
    })),
    notes: character.stored.notes.trim(),
  };
}
