import { cvModifierPrompt, readCvModifier, USUAL_CV_MODIFIERS } from "../../views/clock/cv-modifier";
import type { Answers } from "../../views/prompt";
import type { ReadonlyActor } from "../../world/documents";
import { Refusal } from "../../world/refusal";
import type { Client } from "../client";
import { changeOwnFigure } from "./change";

/**
 * Gives a figure a passing modifier to its OCV or DCV: a usual one by its key, or else one that the GM fills in. Giving a
 * usual one again only renews it.
 */
export function modifyCv(client: Client, actor: ReadonlyActor, key: string): Promise<void> {
  const { world } = client;
  const { t } = world;
  const give = (answers: Answers, id: string): Promise<void> => {
    const effect = readCvModifier(answers, `cvModifier:${id}`, world.now);
    if (effect.change === 0) throw new Refusal(t, "nothingModified");
    return changeOwnFigure(client, actor, { kind: "begin", effect });
  };
  const usual = USUAL_CV_MODIFIERS[key];
  if (usual) return give(usual, key);
  return client.prompt({
    figure: actor.token ?? actor,
    heading: t("cvModifier.heading"),
    verb: t("cvModifier.verb"),
    view: (answers) => cvModifierPrompt(t, answers),
    submit: async (answers) => {
      await give(answers, client.randomId());
      return true;
    },
  });
}
