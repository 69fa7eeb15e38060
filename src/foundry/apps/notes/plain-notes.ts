/** An item's notes. They are saved apart from its form, so that they can be joined with what someone else has saved. */
import { mergedText } from "../../../rules/core/merge";
import { notifyingErrors, refusal, t, warn } from "../../core/notifications";
import { plainItem } from "../../data/preparing";
import { inTurn } from "../form";
import { type Draft, draftFor, dropDraft, keepDraft } from "./drafts";

interface ItemSheet {
  item: Item.Implementation;
  isEditable: boolean;
}

export class PlainNotes {
  /** Set from the first key until the text is saved. */
  private draft: Draft | null;

  /** A draft that a reload left is saved at once, as it would have been on leaving the field. */
  constructor(
    private readonly sheet: ItemSheet,
    readonly field: HTMLTextAreaElement,
  ) {
    this.draft = sheet.isEditable ? draftFor(sheet.item) : null;
    if (this.draft) field.value = this.draft.text;
    field.addEventListener("beforeinput", () => {
      this.draft ??= { base: field.value, text: field.value };
    });
    field.addEventListener("input", () => {
      this.draft = { base: this.draft?.base ?? this.stored, text: field.value };
      keepDraft(sheet.item, this.draft);
    });
    field.addEventListener("blur", () => void this.save());
    void this.save();
  }

  private get stored(): string {
    return plainItem(this.sheet.item)?.system.notes ?? "";
  }

  draw(): void {
    this.field.disabled = !this.sheet.isEditable;
    if (!this.draft && this.field.value !== this.stored) this.field.value = this.stored;
  }

  /** If it fails, the text and the draft stay. */
  save(): Promise<void> {
    return notifyingErrors(() => inTurn(() => this.saveDraft()));
  }

  private async saveDraft(): Promise<void> {
    const { draft, stored } = this;
    const { item } = this.sheet;
    if (!draft) return;
    const notes = mergedText(draft.base, draft.text, stored).trim();
    if (notes !== stored) {
      if (!(await item.update({ system: { notes } }))) throw refusal("notesNotSaved");
      if (stored !== draft.base.trim()) warn(t("notes.merged"));
    }
    // The typing may have gone on while it was being saved.
    this.draft = this.draft === draft ? null : { base: draft.text, text: this.field.value };
    if (this.draft) keepDraft(item, this.draft);
    else dropDraft(item);
    this.draw();
  }
}
