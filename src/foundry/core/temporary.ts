/** The system check's documents are known by their ids. A copy that a user makes of one has another id, and is theirs. */

const PREFIX = "s12Check";

export function temporaryId(): string {
  return PREFIX + foundry.utils.randomID().slice(PREFIX.length);
}

export function isTemporary(id: string | null | undefined): boolean {
  return id?.startsWith(PREFIX) === true;
}
