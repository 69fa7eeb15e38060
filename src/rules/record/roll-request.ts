/** The GM's request for a roll from the party, and the answers that gather on its card. */
import * as v from "valibot";
import type { Character } from "../character/character";
import { checkNeeds, PACES, perceptionBonus, UNTRAINED } from "../character/checks";
import { plus, type Total } from "../core/total";
import { SENSE_GROUPS } from "../powers/sense-groups";
import { facesSchema, needsSchema } from "./check";

const answerSchema = v.object({ needs: needsSchema, faces: facesSchema });

const requestSchema = v.object({
  /** A characteristic, PERCEPTION, or blank for a skill, which has a `name`. */
  subject: v.string(),
  name: v.string(),
  pace: v.picklist(PACES),
  /** For a PER roll where it matters to someone. */
  sense: v.optional(v.picklist(SENSE_GROUPS)),
  modifier: v.number(),
  /** Who is asked, by their actors' UUIDs. */
  rows: v.array(v.object({ actor: v.string(), name: v.string(), answer: v.nullable(answerSchema) })),
});
export type RollRequest = v.InferOutput<typeof requestSchema>;
export type RollAsked = Omit<RollRequest, "rows">;

export function readRollRequest(stored: unknown): RollRequest | null {
  const { success, output } = v.safeParse(requestSchema, stored);
  return success ? output : null;
}

/** What tells one skill from another, however it was typed. */
export function skillKey(name: string): string {
  return name.trim().toLowerCase().replace(/\s+/g, " ");
}

/** Whoever has no skill of that name rolls untrained. Null for a subject that this release does not know. */
export function requestNeeds(character: Character, { subject, name, pace, sense, modifier }: RollAsked): Total | null {
  const skill = character.items.skill.find((each) => skillKey(each.name) === skillKey(name));
  const usual = checkNeeds(character, subject || (skill?.id ?? UNTRAINED), pace, modifier);
  return usual && plus(usual, { label: "keenSense", value: perceptionBonus(character, sense ?? null) });
}
