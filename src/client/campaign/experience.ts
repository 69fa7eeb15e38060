/** Writing to a character's experience log. */
import { withEntry } from "../../rules/character/experience";
import type { ExperienceEntry } from "../../rules/character/stored";
import type { ReadonlyActor } from "../../world/documents";
import type { Client } from "../client";

/** A blank entry for today. Its id is made once, so a form that is sent again after a failure adds nothing twice. */
export function newEntry(client: Client): ExperienceEntry {
  // Sweden writes the local day as 2024-05-31.
  return { id: client.randomId(), points: 0, reason: "", date: new Date().toLocaleDateString("sv") };
}

export function logExperience(client: Client, actor: ReadonlyActor, entry: ExperienceEntry): Promise<void> {
  const experience = withEntry(actor.source.experience, entry);
  return client.write({ kind: "updateActor", actor: actor.uuid, system: { experience } });
}
