/** The Notes tab of a character's sheet: the notes as this user may read them, or Foundry's editor on them. */
import { type Block, htmlOf, keepsSecret } from "../../../views/notes";
import { templatePath } from "../../../world/system";
import { notifyingErrors, refusal, t } from "../../core/notifications";
import { confirm } from "../confirm";
import { inTurn } from "../form";
import { type Draft, draftFor, dropDraft, keepDraft } from "./drafts";
import { contentOf, toggledSecret } from "./html";
import { readableBlocks, readerOf, saveNotes } from "./stored";

export interface NotesSheet {
  actor: Actor.Implementation;
  element: HTMLElement;
  isEditable: boolean;
}

type Editor = HTMLElement & { value: string };

export class RichNotes {
  /** Set while the editor is open. */
  private draft: Draft | null = null;
  private blocks: Block[] = [];
  /** What is on show or on its way, so that a redraw of the sheet that changes nothing here costs nothing. */
  private drawn = "";

  constructor(
    private readonly sheet: NotesSheet,
    readonly pane: HTMLElement,
  ) {
    pane.addEventListener("click", ({ target }) => {
      const button = (target as Element).closest<HTMLElement>("button[data-notes]");
      if (button) void notifyingErrors(() => this.press(button.dataset));
    });
    // The editor's changes are saved here, and not by the sheet's form.
    pane.addEventListener("change", (event) => {
      event.stopPropagation();
    });
  }

  private get editor(): Editor | null {
    return this.pane.querySelector<Editor>("prose-mirror");
  }

  /** Takes up any draft that a reload left. */
  async open(): Promise<void> {
    const left = this.sheet.isEditable ? draftFor(this.sheet.actor) : null;
    await (left ? this.edit(left, true) : this.draw());
  }

  /** An open editor is never redrawn, which would lose what is in it. */
  async draw(): Promise<void> {
    const { actor, isEditable } = this.sheet;
    if (this.draft && isEditable) {
      const changedMeanwhile = htmlOf(readableBlocks(actor)) !== this.draft.base;
      this.pane.querySelector("[data-changed-meanwhile]")?.toggleAttribute("hidden", !changedMeanwhile);
      return;
    }
    this.draft = null;
    const blocks = readableBlocks(actor);
    const state = JSON.stringify([htmlOf(blocks), isEditable]);
    if (state === this.drawn) return;
    this.drawn = state;
    const shown = await Promise.all(blocks.map((block) => this.blockView(block)));
    const html = await this.rendered({ blocks: shown, canEdit: isEditable });
    if (state !== this.drawn) return;
    this.blocks = blocks;
    this.pane.innerHTML = html;
  }

  private async blockView(block: Block): Promise<object> {
    const { actor, isEditable } = this.sheet;
    const options = { secrets: false, relativeTo: actor, rollData: actor.getRollData() };
    const { secret } = block;
    const isKept = secret && keepsSecret(readerOf(actor), block);
    return {
      html: await foundry.applications.ux.TextEditor.implementation.enrichHTML(contentOf(block), options),
      secret: isKept && {
        revealed: secret.revealed,
        label: t(secret.revealed ? "notes.revealed" : `notes.secretOf.${secret.of}`),
        toggle: isEditable && t(secret.revealed ? "notes.hide" : "notes.reveal"),
      },
    };
  }

  private rendered(context: Record<string, unknown>): Promise<string> {
    return foundry.applications.handlebars.renderTemplate(templatePath("sheets/rich-notes"), context);
  }

  private async edit(draft: Draft, restored = false): Promise<void> {
    const { actor } = this.sheet;
    this.draft = draft;
    this.drawn = "";
    this.pane.innerHTML = await this.rendered({ draft, restored, uuid: actor.uuid, isGM: game.user.isGM });
    const { editor } = this;
    if (!editor) return;
    editor.addEventListener("save", () => void notifyingErrors(() => this.save()));
    // Its menu and its keys change the text with no input event. It takes in a change just after this hears of it.
    const follow = (): void => {
      queueMicrotask(() => {
        this.readEditor();
      });
    };
    new MutationObserver(follow).observe(editor, { subtree: true, childList: true, characterData: true });
    if (!restored) editor.querySelector<HTMLElement>("[contenteditable]")?.focus();
    await this.draw();
  }

  private readEditor(): void {
    const { draft, editor } = this;
    if (!draft || !editor?.isConnected || editor.value === draft.text) return;
    draft.text = editor.value;
    keepDraft(this.sheet.actor, draft);
  }

  private async leaveEditor(): Promise<void> {
    this.draft = null;
    dropDraft(this.sheet.actor);
    await this.draw();
    this.pane.querySelector<HTMLElement>("[data-notes=edit]")?.focus();
  }

  /** If it fails, the editor and the draft stay. */
  save(): Promise<unknown> {
    return inTurn(async () => {
      const { draft, pane } = this;
      if (!draft) return;
      this.readEditor();
      pane.inert = true;
      await saveNotes(this.sheet.actor, draft.base, draft.text).finally(() => (pane.inert = false));
      await this.leaveEditor();
    });
  }

  private async discard(): Promise<void> {
    const isUnchanged = this.draft?.text === this.draft?.base;
    if (isUnchanged || (await confirm("notes.discard", t("notes.discardQuestion")))) await this.leaveEditor();
  }

  private async press({ notes: verb, index }: DOMStringMap): Promise<unknown> {
    const { actor } = this.sheet;
    if (verb === "discard") return this.discard();
    if (verb === "save") {
      // The editor does not give what has been typed into its view of the source.
      if (this.editor?.querySelector("code-mirror")) throw refusal("notesInSource");
      return this.save();
    }
    const base = htmlOf(this.blocks);
    if (verb === "edit") {
      const left = draftFor(actor);
      return this.edit(left ?? { base, text: base }, left !== null);
    }
    const toggled = this.blocks.map((block, at) => (String(at) === index ? toggledSecret(block) : block.html));
    return inTurn(() => saveNotes(actor, base, toggled.join("")));
  }
}
