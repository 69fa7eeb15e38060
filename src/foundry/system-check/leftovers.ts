/** Keeps the check's messages from the players, and removes whatever it made. */
import { reasonOf } from "../core/optional";
import { isTemporary } from "../core/temporary";
import { isReferee } from "../referee/election";
import { enqueue } from "../referee/queue";
import { inTime } from "./probe";

interface Leftover {
  uuid: string;
  delete(): Promise<unknown>;
}

/** Cards and reports are posted as in play, so they are known by the scene or the fight that they tell of. */
function isOfTheCheck({ system }: ChatMessage.Implementation): boolean {
  return ["input.attacks.0.attacker.token", "combat"].some((path) => {
    const about: unknown = foundry.utils.getProperty(system, path);
    return typeof about === "string" && about.split(".").some(isTemporary);
  });
}

/** Fights go before their scene, and tokens before their actors. */
function leftovers(): Leftover[] {
  const lists: (Leftover & { id: string | null })[][] = [
    game.combats.contents,
    game.scenes.contents,
    game.actors.contents,
    game.macros.contents,
  ];
  return [...game.messages.filter(isOfTheCheck), ...lists.flat().filter(({ id }) => isTemporary(id))];
}

/** One that will not go does not keep the others. It throws last, with the names of those that are left. */
export async function clearUp(): Promise<void> {
  if (leftovers().length === 0) return;
  const reasons = new Set<string>();
  const note = (error: unknown): unknown => reasons.add(reasonOf(error));
  // The referee may still be writing to them.
  await inTime(() => enqueue(() => Promise.resolve())).catch(note);
  for (const leftover of leftovers()) await inTime(() => leftover.delete()).catch(note);
  const left = leftovers().map(({ uuid }) => uuid);
  if (left.length > 0) throw new Error([...left, ...reasons].join("; "));
}

export function registerSystemCheck(): void {
  Hooks.on("preCreateChatMessage", (message) => {
    // A whisper with dice would still show to everyone, as a placeholder.
    if (isOfTheCheck(message)) message.updateSource({ whisper: [game.user.id], blind: false, rolls: [], sound: null });
  });
  // A run may have been cut short by a reload.
  Hooks.once("ready", () => {
    if (isReferee()) clearUp().catch(console.warn);
  });
}
