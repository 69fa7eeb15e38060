import { choice } from "../fields";
import { defineModifier, POWER_CLASSES } from "./define";

/** It costs END by its active points: in each Phase, or only to switch on. */
export const costsEnd = defineModifier({
  key: "costsEnd",
  heroDesigner: ["COSTSEND", "COSTSENDONLYTOACTIVATE"],
  goesOn: POWER_CLASSES,
  fields: { when: choice(["everyPhase", "toActivate"], "everyPhase") },
  value: ({ when }) => (when === "everyPhase" ? -0.5 : -0.25),
  usage: ({ when }) => ({ costsEnd: when }),
  fromHeroDesigner: (bought) => ({
    when: `${bought.xmlid} ${bought.option()}`.includes("ACTIVATE") ? "toActivate" : "everyPhase",
  }),
});
