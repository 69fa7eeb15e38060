import type { NewMessage } from "../../world/writes";
import { tokenAt } from "../data/documents";
import { rollsOf } from "./dice";

function speakerData(speaker: NewMessage["speaker"]): ChatMessage.SpeakerData | { alias: string } {
  if (speaker === "usual") return ChatMessage.getSpeaker();
  if ("alias" in speaker) return speaker;
  const token = tokenAt(speaker.token);
  return token ? ChatMessage.getSpeaker({ token }) : { alias: game.user.name };
}

/** Creates a chat message and gives its id, or null if Foundry or a module refused it. */
export async function post({ speaker, dice, ...data }: NewMessage): Promise<string | null> {
  const message = await ChatMessage.implementation.create({
    ...(structuredClone(data) as ChatMessage.CreateData),
    speaker: speakerData(speaker),
    rolls: rollsOf(dice),
  });
  return message?.id ?? null;
}
