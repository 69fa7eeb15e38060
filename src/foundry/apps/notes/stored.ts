/** Reads and saves a character's rich notes, for this user. */
import {
  type Block,
  followingPlainText,
  htmlOf,
  mergedBlocks,
  plainTextOf,
  readableBy,
  type Reader,
} from "../../../views/notes";
import { refusal, t, warn } from "../../core/notifications";
import { characterData } from "../../data/documents";
import { blocksIn, withOwnersSecrets } from "./html";

export function readerOf(actor: Actor.Implementation): Reader {
  if (game.user.isGM) return "gm";
  return actor.isOwner ? "owner" : "observer";
}

function allBlocks(actor: Actor.Implementation): Block[] {
  const { notes, richNotes } = characterData(actor).toObject();
  return followingPlainText(blocksIn(richNotes), notes);
}

export function readableBlocks(actor: Actor.Implementation): Block[] {
  return readableBy(readerOf(actor), allBlocks(actor));
}

/** Saves what this user made of `base`. Secrets that they cannot read stay, as does whatever was saved in the meantime. */
export async function saveNotes(actor: Actor.Implementation, base: string, text: string): Promise<void> {
  const stored = allBlocks(actor);
  const changedMeanwhile = htmlOf(readableBlocks(actor)) !== base;
  const blocks = mergedBlocks(blocksIn(base), blocksIn(game.user.isGM ? text : withOwnersSecrets(text)), stored);
  if (htmlOf(blocks) === htmlOf(stored)) return;
  const saved = await actor.update({ system: { notes: plainTextOf(blocks), richNotes: htmlOf(blocks) } });
  if (!saved && htmlOf(allBlocks(actor)) === htmlOf(stored)) throw refusal("notesNotSaved");
  if (changedMeanwhile) warn(t("notes.merged"));
}
