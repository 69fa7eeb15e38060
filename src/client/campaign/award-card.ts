/** An award of experience in the chat. */
import { readAward } from "../../rules/record/award";
import { signed } from "../../views/text";
import type { MessageSystems, World } from "../../world/documents";

export function awardContext({ user }: World, { award: stored, undone }: MessageSystems["award"]): object {
  const award = readAward(stored);
  const names = award?.to.map(({ name }) => name).join(", ");
  return { view: award && { points: signed(award.points), reason: award.reason, names }, undone, isGM: user.isGM };
}
